import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { number } from "./format";
import { useWidth } from "./frame";
import { useUnchanged } from "./unchanged";

/** From the data's units to pixels. */
export interface Scales {
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
  width: number;
}

interface Props {
  /** What the picture shows, for a screen reader. */
  label: string;
  title?: string;
  x: readonly [number, number];
  y: readonly [number, number];
  xLabel?: string;
  /** Without one, the picture has no vertical axis. */
  yLabel?: string;
  xFormat?: (value: number) => string;
  yFormat?: (value: number) => string;
  xTicks?: number[];
  yTicks?: number[];
  height?: number;
  /** Called as the reader presses or drags. Give the keyboard a control that does the same. */
  onPoint?: (x: number, y: number) => void;
  children: (scales: Scales) => ComponentChildren;
}

let plots = 0;

const placesFor = (ticks: number[]) =>
  Math.max(0, ...ticks.map((tick) => String(+tick.toFixed(6)).split(".")[1]?.length ?? 0));

function labelled(ticks: number[], format?: (value: number) => string): [number, string][] {
  const places = format ? 0 : placesFor(ticks);
  return ticks.map((at) => [at, format?.(at) ?? number(at, places)]);
}

export function Plot(props: Props) {
  const [ref, width] = useWidth();
  const clip = useMemo(() => `plot-${plots++}`, []);
  const height = props.height ?? (width < 400 ? 250 : 310);
  const top = props.yLabel ? 26 : 6;
  const bottom = height - (props.xLabel ? 44 : 24);
  const y = useUnchanged(() => scaleLinear(props.y, [bottom, top]), [props.y, bottom, top]);
  const up = props.yLabel ? labelled(props.yTicks ?? y.ticks(height / 65), props.yFormat) : [];
  const left = 12 + 7 * Math.max(0, ...up.map(([, text]) => text.length));
  const right = width - 18;
  const x = useUnchanged(() => scaleLinear(props.x, [left, right]), [props.x, left, right]);
  const across = labelled(props.xTicks ?? x.ticks(width / 85), props.xFormat);
  const scales = useMemo(() => ({ x, y, width }), [x, y, width]);

  const axes = useUnchanged(
    () => (
      <g class="axes">
        <clipPath id={clip}>
          <rect x={left - 7} y={top - 7} width={right - left + 21} height={bottom - top + 14} />
        </clipPath>
        {up.map(([at, text], place) => (
          <g key={place} transform={`translate(0 ${y(at)})`}>
            <line x1={left} x2={right} />
            <text x={left - 7} dy="0.32em" text-anchor="end">
              {text}
            </text>
          </g>
        ))}
        <line class="base" x1={left} x2={right} y1={bottom} y2={bottom} />
        {across.map(([at, text], place) => (
          <g key={place} transform={`translate(${x(at)} ${bottom})`}>
            <line class="base" y2={4} />
            <text y={18} text-anchor="middle">
              {text}
            </text>
          </g>
        ))}
        <text class="name" y={13}>
          {props.yLabel}
        </text>
        <text class="name" x={(left + right) / 2} y={height - 6} text-anchor="middle">
          {props.xLabel}
        </text>
      </g>
    ),
    [scales, up, across, props.xLabel, props.yLabel],
  );

  function point(event: PointerEvent) {
    if (!props.onPoint || !ref.current || event.buttons !== 1) return;
    const frame = (event.currentTarget as Element).getBoundingClientRect();
    const inside = (scale: Scales["x"], pixel: number) => scale.copy().clamp(true).invert(pixel);
    props.onPoint(inside(x, event.clientX - frame.left), inside(y, event.clientY - frame.top));
  }

  return (
    <div ref={ref} class={props.onPoint ? "plot pointable" : "plot"}>
      {props.title && <p class="plot-title">{props.title}</p>}
      <svg
        width={width}
        height={height}
        role="img"
        aria-label={props.label}
        onPointerDown={point}
        onPointerMove={point}
      >
        {width > 0 && (
          <>
            {axes}
            <g clip-path={`url(#${clip})`}>{props.children(scales)}</g>
          </>
        )}
      </svg>
    </div>
  );
}
