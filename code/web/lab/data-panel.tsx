import {
  Button,
  Controls,
  count,
  FilePicker,
  number,
  percent,
  Scorecard,
  useMemo,
  useState,
} from "kit";
import { choose, compare, open, openBookTable } from "./actions";
import { amount, Notes, NumberField, Select, TABLE_FILES } from "./parts";
import type { BookTable, Column, Plan, Preview, Settings, State } from "./types";

const KINDS = ["number", "category", "date", "age"];

function Source({ tables }: { tables: Record<string, BookTable> }) {
  const [over, setOver] = useState(false);
  const paste = (event: ClipboardEvent) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain");
    if (text) open(new File([text], "pasted table"));
  };
  const byTitle = (title: string) =>
    Object.entries(tables).find(([, table]) => table.title === title);
  return (
    <fieldset
      class={over ? "source over" : "source"}
      aria-label="Your table"
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={() => setOver(false)}
    >
      <p>
        <b>Drop a spreadsheet on this page.</b> CSV, TSV, xlsx, xls or ods. It stays on your
        computer.
      </p>
      <Controls>
        <FilePicker accept={TABLE_FILES} main label="Choose a file" onPick={open} />
        <label class="field">
          Or paste cells
          <textarea rows={1} placeholder="Click, then Ctrl+V" onPaste={paste} />
        </label>
        <Select
          label="Or take one of the book's"
          none="Choose…"
          value=""
          options={Object.values(tables).map((table) => table.title)}
          onChange={(title) => {
            const found = byTitle(title);
            if (found) openBookTable(found[0], found[1].settings);
          }}
        />
      </Controls>
    </fieldset>
  );
}

function Sheet({ file, preview }: { file: File; preview: Preview }) {
  const sheet = preview.sheet || undefined;
  return (
    <>
      <p>
        <b>{file.name}</b>: {count(preview.rows, "row")} and {count(preview.names.length, "column")}
        .
      </p>
      <div class="preview">
        <Scorecard
          label="The first rows. The header is highlighted."
          head={["Row"]}
          litRow={preview.header ? preview.header - 1 : undefined}
          rows={preview.cells.map((cells, at) => [at + 1, ...cells])}
        />
      </div>
      <Controls>
        {preview.sheets.length > 1 && (
          <Select
            label="Sheet"
            value={preview.sheet}
            options={preview.sheets}
            onChange={(name) => open(file, { sheet: name })}
          />
        )}
        <NumberField
          label="Header row (0 for none)"
          min={0}
          value={preview.header}
          onChange={(header) => open(file, { sheet, header: Math.round(header) })}
        />
      </Controls>
      <Notes notes={preview.notes} />
    </>
  );
}

function Chart(props: { column: Column; plan: Plan; low: number; high: number }) {
  const { column, plan, low, high } = props;
  const means = column.chart.map((band) => band.mean);
  const said = column.chart.map(
    ({ label, mean }) => `${label}: ${plan.yes === null ? amount(mean) : percent(mean)}`,
  );
  return means.length ? (
    <svg class="spark" viewBox="0 0 90 26" role="img" aria-label={said.join("; ")}>
      {means.map((mean, at) => {
        const height = 1 + (25 * (mean - low)) / (high - low || 1);
        return (
          <rect key={at} x={at * 10} y={26 - height} width={8} height={height} fill="var(--model)">
            <title>{said[at]}</title>
          </rect>
        );
      })}
    </svg>
  ) : null;
}

function Columns({ plan, settings }: { plan: Plan; settings: Settings }) {
  const change = (field: "ticked" | "kinds" | "formats", name: string, value: string | boolean) =>
    choose({ [field]: { ...settings[field], [name]: value } });
  // Shares are on one scale for every column, so that their heights can be compared.
  const everyMean = plan.columns.flatMap((column) => column.chart.map((band) => band.mean));
  const [low, high] = [Math.min(0, ...everyMean), Math.max(...everyMean, 0)];
  const row = (column: Column) => [
    <label key="use" class="use">
      <input
        type="checkbox"
        aria-label={`Use ${column.name}`}
        disabled={column.name === settings.target}
        checked={column.name !== settings.target && (settings.ticked?.[column.name] ?? column.used)}
        onChange={(event) => change("ticked", column.name, event.currentTarget.checked)}
      />
      <span>
        {column.name}
        <small>{column.name === settings.target ? "The outcome." : column.advice}</small>
      </span>
    </label>,
    <>
      <Select
        quiet
        label={`Type of ${column.name}`}
        value={column.kind}
        options={KINDS}
        onChange={(kind) => change("kinds", column.name, kind)}
      />
      {column.formats.length > 0 && (
        <Select
          quiet
          label={`Format of ${column.name}`}
          none="Format?"
          options={column.formats}
          value={settings.formats?.[column.name] ?? ""}
          onChange={(format) => change("formats", column.name, format)}
        />
      )}
    </>,
    number(column.blanks),
    <Chart key="chart" column={column} plan={plan} low={low} high={high} />,
  ];
  const against = plan.yes === null ? "Average outcome" : "Share of yes";
  return (
    <div class="columns">
      <Scorecard
        label="The columns"
        head={["Use as a feature", "Type", "Blanks", `${against}, low to high`]}
        rows={plan.columns.map(row)}
      />
    </div>
  );
}

function Choices({
  preview,
  settings,
  plan,
}: {
  preview: Preview;
  settings: Settings;
  plan?: Plan;
}) {
  const others = preview.names.filter((name) => name !== settings.target);
  return (
    <Controls>
      <Select
        label="Predict"
        value={settings.target}
        options={preview.names}
        onChange={(target) => choose({ target, yes: null, ticked: {}, group: null, time: null })}
      />
      {plan && plan.yesChoices.length > 0 && (
        <Select
          label="Which value is yes"
          value={plan.yes ?? ""}
          options={plan.yesChoices}
          none={plan.yes === null || plan.yesChoices.length > 2 ? "None chosen" : undefined}
          onChange={(yes) => choose({ yes: yes || null })}
        />
      )}
      <Select
        label="Group column"
        none="None"
        value={settings.group ?? plan?.group ?? ""}
        options={others}
        onChange={(group) => choose({ group, time: null })}
      />
      <Select
        label="Time column"
        none="None"
        value={settings.time ?? ""}
        options={others}
        onChange={(time) => choose({ time, group: null })}
      />
    </Controls>
  );
}

export function DataPanel({ lab, tables }: { lab: State; tables: Record<string, BookTable> }) {
  const { file, preview, settings, plan, problem, working } = lab;
  const usable = plan && !problem && settings;
  // A wide table's rows are too many to draw again at each step of the progress bar.
  const columns = useMemo(
    () => plan && settings && <Columns plan={plan} settings={settings} />,
    [plan, settings],
  );
  const next = () => {
    document.querySelector<HTMLElement>("[data-lab=compare] button")?.focus();
    compare();
  };
  return (
    <>
      <Source tables={tables} />
      {file && preview && <Sheet file={file} preview={preview} />}
      {preview && settings && <Choices preview={preview} settings={settings} plan={plan} />}
      <p class="refusal" role="alert">
        {problem}
      </p>
      {columns}
      {plan && <Notes notes={plan.notes} />}
      <p class="waiting" role="status">
        {working ??
          (usable &&
            `Predicting “${settings.target}” in ${count(plan.rows, "row")}${plan.yesRows === null ? "" : `, of which ${number(plan.yesRows)} are “${plan.yes}”`}.`)}
      </p>
      {usable && !lab.results && !working && (
        <Controls>
          <Button main onClick={next}>
            Go on to compare
          </Button>
        </Controls>
      )}
    </>
  );
}
