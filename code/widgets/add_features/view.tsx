import {
  Bars,
  Controls,
  Dots,
  Label,
  Line,
  number,
  Panels,
  Plot,
  Readout,
  Scorecard,
  Toggle,
  useState,
  widget,
} from "kit";

interface Fit extends Record<"seen" | "new" | "rmse", number> {
  weights: Record<string, number>;
  predicted: number[];
}

interface States {
  names: Record<string, string>;
  junk: number;
  sales: number[];
  fits: Record<string, Fit>;
}

const LIMITS = [0, 26] as const;

export default widget(({ names, junk, sales, fits }: States) => {
  const switches = { ...names, noise: `${junk} columns of noise` };
  const [used, setUsed] = useState<Record<string, boolean>>({ tv: true });
  const chosen = Object.keys(switches).filter((name) => used[name]);
  const fit = fits[chosen.join(" ")];
  return (
    <>
      <Controls>
        {Object.entries(switches).map(([name, label]) => (
          <Toggle
            key={name}
            label={label}
            on={Boolean(used[name])}
            onChange={(on) => setUsed({ ...used, [name]: on })}
          />
        ))}
      </Controls>
      <Panels>
        <Plot
          label="Real against predicted sales in the new markets"
          x={LIMITS}
          y={LIMITS}
          xLabel="Predicted sales (thousands)"
          yLabel="Real sales (thousands)"
          height={280}
        >
          {(on) => (
            <>
              <Line on={on} x={LIMITS} y={LIMITS} tone="ink" width={1.2} dashed />
              <Label on={on} x={2} y={1.3}>
                exactly right
              </Label>
              <Dots on={on} x={fit.predicted} y={sales} size={2.8} tone="model" />
            </>
          )}
        </Plot>
        <div>
          <Scorecard
            label="The line's weights"
            head={["Feature", "Weight"]}
            rows={Object.entries(names).map(([name, label]) => [
              label,
              used[name] ? number(fit.weights[name], 3) : "not used",
            ])}
          />
          <Bars
            max={1}
            format={(score) => number(score, 2)}
            bars={[
              { label: "R², seen", value: fit.seen, tone: "gold" },
              { label: "R², new", value: fit.new },
            ]}
          />
        </div>
      </Panels>
      <Readout>
        On the new markets the RMSE is <b>{number(1000 * fit.rmse)} units</b>. The baseline, which
        uses no features, has {number(1000 * fits[""].rmse)}.
      </Readout>
    </>
  );
});
