import {
  Bars,
  Controls,
  Dot,
  Dots,
  Line,
  number,
  Panels,
  Plot,
  Readout,
  Slider,
  useState,
  widget,
} from "kit";

interface Fit extends Record<"line" | "tree", { x: number[]; y: number[]; moved: number }> {
  lost: number[];
}

const TITLES = { line: "The line", tree: "The tree" };
const MODELS = ["line", "tree"] as const;

export default widget(({ tv, sales, fits }: { tv: number[]; sales: number[]; fits: Fit[] }) => {
  const [at, setAt] = useState(1);
  const fit = fits[at];
  return (
    <>
      <Panels>
        {MODELS.map((name) => (
          <Plot
            key={name}
            title={TITLES[name]}
            label={`${TITLES[name]} from all the markets, and without the ringed ones`}
            x={[0, 300]}
            y={[0, 25]}
            xLabel="TV ($ thousands)"
            yLabel="Sales (thousands of units)"
            height={250}
          >
            {(on) => (
              <>
                <Dots on={on} x={tv} y={sales} size={2} faint />
                {fit.lost.map((row) => (
                  <Dot key={row} on={on} x={tv[row]} y={sales[row]} size={1} ring />
                ))}
                <Line on={on} x={fits[0][name].x} y={fits[0][name].y} width={7} faint />
                <Line on={on} x={fit[name].x} y={fit[name].y} width={2.2} tone="yes" />
              </>
            )}
          </Plot>
        ))}
      </Panels>
      <Controls>
        <Slider label="Attempt" min={1} max={fits.length - 1} value={at} onChange={setAt} />
      </Controls>
      <Bars
        max={Math.max(...fits.map(({ tree }) => tree.moved))}
        format={number}
        bars={MODELS.map((name) => ({
          label: `${TITLES[name]} moves`,
          value: fit[name].moved,
          tone: "yes",
        }))}
      />
      <Readout>
        Without these {fit.lost.length} markets, the most that any market's prediction moves is{" "}
        <b>{number(fit.line.moved)} units</b> for the line and <b>{number(fit.tree.moved)} units</b>{" "}
        for the tree.
      </Readout>
    </>
  );
});
