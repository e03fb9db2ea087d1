// The text of the tracer's modules, by name.
export { default as trace } from "./trace.py";
export { default as trace_boards } from "./trace_boards.py";
export { default as trace_gears } from "./trace_gears.py";
export { default as trace_grids } from "./trace_grids.py";
export { default as trace_places } from "./trace_places.py";
export { default as trace_spans } from "./trace_spans.py";
