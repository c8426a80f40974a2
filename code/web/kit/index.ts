/** Everything a widget's view is built from. */

export { useMemo, useState } from "preact/hooks";
export { Bars } from "./bars";
export { Code } from "./code";
export { Button, Choice, Controls, FilePicker, Slider, Toggle } from "./controls";
export { count, money, number, percent, range, sum } from "./format";
export { Key, Panels, Readout, type Tone, widget } from "./frame";
export { Dot, Dots, Label, Line, Mark, Outcomes, type Region, Regions, Shape, Tint } from "./marks";
export { Plot, type Scales } from "./plot";
export { Scorecard } from "./scorecard";
export { Tree, type TreeNode } from "./tree";
