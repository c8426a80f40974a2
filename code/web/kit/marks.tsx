/** What goes inside a Plot. Each takes the plot's scales as `on`, and the data's own units. */

import type { ComponentChildren } from "preact";
import type { Tone } from "./frame";
import type { Scales } from "./plot";
import { useUnchanged } from "./unchanged";

type Values = readonly number[];
interface At {
  on: Scales;
  x: number;
  y: number;
}

interface Points {
  on: Scales;
  x: Values;
  y: Values;
}

const FAINT = 0.22;

const colour = (tone: Tone) => `var(--${tone})`;

// Long fractions are slow to write and to parse, and no screen shows them.
const tidy = (pixels: number) => Math.round(10 * pixels) / 10;

/** A triangle for yes and a circle for no, so that colour is never needed. */
function outline(yes: boolean, x: number, y: number, size: number): string {
  return yes
    ? `M${x} ${y - 1.25 * size}l${1.2 * size} ${2.1 * size}h${-2.4 * size}z`
    : `M${x - size} ${y}a${size} ${size} 0 1 1 0 .01z`;
}

const Ring = ({ on, x, y, size }: At & { size: number }) => (
  <circle cx={on.x(x)} cy={on.y(y)} r={size + 5} fill="none" stroke="var(--ink)" stroke-width={2} />
);

/** The mark for yes or no, to set in a line of text. */
export const Shape = ({ yes }: { yes: boolean }) => (
  <svg class="shape" viewBox="-7 -7 14 14" aria-hidden="true">
    <path d={outline(yes, 0, 0, 5)} fill={colour(yes ? "yes" : "no")} />
  </svg>
);

/** One row with a yes/no outcome. */
export function Mark(props: At & { yes: boolean; size?: number; ring?: boolean; faint?: boolean }) {
  const { on, x, y, yes, size = 5.5 } = props;
  return (
    <g opacity={props.faint ? FAINT : 1}>
      <path d={outline(yes, on.x(x), on.y(y), size)} fill={colour(yes ? "yes" : "no")} />
      {props.ring && <Ring on={on} x={x} y={y} size={size} />}
    </g>
  );
}

/** Many rows with a yes/no outcome, drawn as two paths so that thousands stay quick. */
export function Outcomes(props: Points & { yes: Values; size?: number }) {
  const { on, x, y, size = 5 } = props;
  const all = (yes: boolean) =>
    x.map((at, row) => (!props.yes[row] === yes ? "" : outline(yes, on.x(at), on.y(y[row]), size)));
  return useUnchanged(
    () => (
      <g class="crowd">
        <path d={all(false).join("")} fill={colour("no")} />
        <path d={all(true).join("")} fill={colour("yes")} />
      </g>
    ),
    [on, x, y, props.yes, size],
  );
}

/** Many rows, as one path. */
export function Dots(props: Points & { tone?: Tone; size?: number; faint?: boolean }) {
  const { on, x, y, size = 5 } = props;
  const path = useUnchanged(
    () => x.map((at, row) => outline(false, on.x(at), on.y(y[row]), size)).join(""),
    [on, x, y, size],
  );
  return (
    <path d={path} fill={colour(props.tone ?? "ink")} fill-opacity={props.faint ? FAINT : 1} />
  );
}

/** One row, or one point of interest. */
export function Dot(props: At & { tone?: Tone; size?: number; ring?: boolean; faint?: boolean }) {
  const { on, x, y, size = 5 } = props;
  return (
    <g opacity={props.faint ? FAINT : 1}>
      <circle cx={on.x(x)} cy={on.y(y)} r={size} fill={colour(props.tone ?? "ink")} />
      {props.ring && <Ring on={on} x={x} y={y} size={size} />}
    </g>
  );
}

/** A line through some points. */
export function Line(
  props: Points & { tone?: Tone; width?: number; dashed?: boolean; faint?: boolean },
) {
  const { on, x, y } = props;
  const points = useUnchanged(
    () => x.map((at, row) => `${tidy(on.x(at))},${tidy(on.y(y[row]))}`).join(" "),
    [on, x, y],
  );
  return (
    <polyline
      points={points}
      fill="none"
      stroke={colour(props.tone ?? "model")}
      stroke-width={props.width ?? 3}
      stroke-dasharray={props.dashed ? "6 5" : undefined}
      stroke-linejoin="round"
      stroke-opacity={props.faint ? 0.3 : 1}
    />
  );
}

const SIDES = {
  above: [0, -10, "middle"],
  below: [0, 20, "middle"],
  left: [-9, 5, "end"],
  right: [9, 5, "start"],
  centre: [0, 5, "middle"],
} as const;

export function Label(
  props: At & { side?: keyof typeof SIDES; tone?: Tone; children: ComponentChildren },
) {
  const [dx, dy, anchor] = SIDES[props.side ?? "right"];
  return (
    <text
      class="mark-label"
      x={props.on.x(props.x) + dx}
      y={props.on.y(props.y) + dy}
      text-anchor={anchor}
      fill={colour(props.tone ?? "ink")}
    >
      {props.children}
    </text>
  );
}

/** A tinted rectangle, from x[0] to x[1] and from y[0] to y[1]. */
export function Tint(props: Points & { tone: Tone; opacity?: number }) {
  const [left, right] = props.x.map((x) => props.on.x(x));
  const [low, high] = props.y.map((y) => props.on.y(y));
  return (
    <path
      d={`M${left} ${low}H${right}V${high}H${left}z`}
      fill={colour(props.tone)}
      fill-opacity={props.opacity ?? 0.16}
      shape-rendering="crispEdges"
    />
  );
}

/** One of lookinside.diagrams.leaf_boxes. */
export interface Region {
  x: Values;
  y: Values;
  yes: boolean;
}

export const Regions = ({ on, boxes }: { on: Scales; boxes: readonly Region[] }) => (
  <g>
    {boxes.map(({ x, y, yes }) => (
      <Tint key={`${x} ${y}`} on={on} x={x} y={y} tone={yes ? "yes" : "no"} />
    ))}
  </g>
);
