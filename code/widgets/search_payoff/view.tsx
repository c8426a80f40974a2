import {
  Choice,
  Controls,
  Dots,
  Label,
  Line,
  Plot,
  percent,
  Readout,
  Scorecard,
  sum,
  Tint,
  useState,
  widget,
} from "kit";

type Scores = Record<"seen" | "new", number>;

interface States {
  contests: { greedy: Scores; best: Scores; seen_gain: number[]; new_gain: number[] }[][];
  sizes: number[];
  limits: Record<"x" | "y", [number, number]>;
  baseline: number;
}

export default widget(({ contests, sizes, limits, baseline }: States) => {
  const [columns, setColumns] = useState(0);
  const [size, setSize] = useState(0);
  const { greedy, best, seen_gain, new_gain } = contests[columns][size];
  const row = (name: string, scores: Scores) => [
    name,
    percent(scores.seen, 1),
    percent(scores.new, 1),
  ];
  return (
    <>
      <Plot
        label="A dot for each studio: what searching gained on its seen films and on new ones"
        {...limits}
        xLabel="Gain on seen films (points)"
        yLabel="Gain on new films (points)"
      >
        {(on) => (
          <>
            <Tint on={on} x={limits.x} y={[0, limits.y[1]]} tone="good" opacity={0.08} />
            <Line on={on} x={limits.x} y={[0, 0]} tone="ink" width={1.5} />
            <g opacity={0.7}>
              <Dots on={on} x={seen_gain} y={new_gain} tone="model" size={3} />
            </g>
            <Label on={on} x={limits.x[1]} y={limits.y[1] - 3} side="left" tone="good">
              searching helped
            </Label>
            <Label on={on} x={limits.x[1]} y={limits.y[0] + 3} side="left" tone="muted">
              searching hurt
            </Label>
          </>
        )}
      </Plot>
      <Controls>
        <Choice
          label="Features"
          options={["budget and screening", "all four"]}
          value={columns}
          onChange={setColumns}
        />
        <Choice
          label="Films to learn from"
          options={sizes.map(String)}
          value={size}
          onChange={setSize}
        />
      </Controls>
      <Scorecard
        label="Average accuracy"
        head={["Average accuracy", "Seen films", "New films"]}
        rows={[row("Greedy tree", greedy), row("Best tree", best)]}
      />
      <Readout>
        On new films, searching helped <b>{sum(new_gain.map((gain) => gain > 0))}</b> of the{" "}
        {new_gain.length} studios and hurt <b>{sum(new_gain.map((gain) => gain < 0))}</b>. The
        baseline there is {percent(baseline, 1)}.
      </Readout>
    </>
  );
});
