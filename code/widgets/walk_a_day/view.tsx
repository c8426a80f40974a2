import {
  Controls,
  Dot,
  Dots,
  Label,
  Line,
  number,
  Plot,
  Readout,
  range,
  Slider,
  Tree,
  type TreeNode,
  useMemo,
  useState,
  widget,
} from "kit";

interface States extends Record<"today" | "usual" | "actual" | "guess", number[]> {
  root: TreeNode;
  dates: string[];
  paths: string[];
  first: number;
}

const QUARTER_DAY = /^1 (Jan|Apr|Jul|Oct)/;

const degrees = (value: number) => `${number(value, 1)} °C`;

export default widget(({ root, dates, paths, today, usual, actual, guess, first }: States) => {
  const [at, setAt] = useState(first);
  const days = range(dates.length);
  const last = dates.length - 1;
  const quarters = useMemo(() => days.filter((day) => QUARTER_DAY.test(dates[day])), [dates]);
  return (
    <>
      <Plot
        label="The test year's highs, and the tree's few levels. The chosen day is ringed."
        x={[0, last]}
        y={[0, 38]}
        yLabel="Tomorrow's high (°C)"
        xTicks={quarters}
        xFormat={(day) => dates[day].slice(2, 5)}
        yTicks={[0, 10, 20, 30]}
        height={200}
        onPoint={(x) => setAt(Math.round(x))}
      >
        {(on) => (
          <>
            <Line on={on} x={days} y={actual} tone="muted" width={1} />
            <Dots on={on} x={days} y={guess} tone="model" size={1.8} />
            <Label on={on} x={last} y={35} side="left" tone="muted">
              real
            </Label>
            <Label on={on} x={last} y={29} side="left" tone="model">
              tree
            </Label>
            <Line on={on} x={[at, at]} y={[guess[at], actual[at]]} tone="ink" width={2} />
            <Dot on={on} x={at} y={actual[at]} size={3.5} />
            <Dot on={on} x={at} y={guess[at]} tone="model" size={4} ring />
          </>
        )}
      </Plot>
      <Controls>
        <Slider
          label="Evening of"
          min={0}
          max={last}
          value={at}
          onChange={setAt}
          format={(day) => dates[day]}
        />
      </Controls>
      <Readout>
        Today reached {degrees(today[at])}, and the usual high is {degrees(usual[at])}. The tree
        says <b>{degrees(guess[at])}</b>. Tomorrow really reached {degrees(actual[at])}, a miss of{" "}
        {degrees(Math.abs(guess[at] - actual[at]))}.
      </Readout>
      <Tree root={root} path={paths[at]} />
    </>
  );
});
