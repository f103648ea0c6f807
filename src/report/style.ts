import { html } from "./html.ts";

export const STYLE = html`<style>
:root { --ink: #1d2733; --soft: #566270; --line: #e3ded3; --paper: #f6f3ec; --accent: #3d8f89; --deep: #16403f; }
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
header { background: var(--deep); color: #fff; padding: 40px 0 76px; }
header > *, main { max-width: 980px; margin: 0 auto; padding: 0 16px; }
header p { color: #cfe5e2; }
.kicker { text-transform: uppercase; letter-spacing: .14em; font-size: 13px; font-weight: 600; }
h1, h2 { font-family: Georgia, "Noto Serif", serif; line-height: 1.2; }
h1 { font-size: 42px; margin: 4px auto 10px; }
h2 { font-size: 23px; margin: 0 0 6px; }
main { margin-top: -48px; }
section { background: #fff; border: 1px solid var(--line); border-radius: 12px; padding: 24px 28px; margin-bottom: 20px; min-width: 0; break-inside: avoid; }
section > p, footer { color: var(--soft); font-size: 15px; margin: 0 0 16px; }
footer { padding: 4px 28px 32px; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr)); gap: 0 20px; }
.wide { overflow-x: auto; }
.findings { list-style: none; margin: 8px 0 0; padding: 0; font-size: 17px; }
.findings li { display: flex; gap: 16px; align-items: baseline; padding: 10px 0; }
.findings li + li { border-top: 1px solid var(--line); }
.findings b { flex: 0 0 104px; text-align: center; font-size: 13px; padding: 2px 0; border-radius: 20px; background: #e9edf1; color: #3f4b58; }
.problem b { background: #fbdfd7; color: #8f2a22; }
.good b { background: #d9f0df; color: #1c5c31; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: 15px; }
th { text-align: left; font-weight: 400; }
td { text-align: right; white-space: nowrap; }
.bars th { width: 1%; min-width: 104px; padding-right: 10px; overflow-wrap: anywhere; line-height: 1.2; }
.bars td:last-child { width: 104px; line-height: 1.15; }
.bars small { display: block; color: var(--soft); font-size: 12px; }
.track { position: relative; height: 42px; }
.track i { position: absolute; left: 0; }
.bar { top: 10px; height: 22px; border-radius: 0 4px 4px 0; }
.whisker { top: 16px; height: 10px; border: solid #000; border-width: 0 1px; background: linear-gradient(#000, #000) center / 100% 2px no-repeat; }
.par { top: 0; bottom: 0; border-left: 2px dashed var(--soft); }
.lengths { display: block; min-width: 620px; font-size: 14px; fill: var(--soft); }
.grid { stroke: var(--line); }
.column { fill: var(--accent); }
.rest { fill: #a9b3bd; }
.median { stroke: var(--ink); stroke-width: 2; stroke-dasharray: 5 4; }
.mark { fill: var(--ink); font-weight: 600; }
.board { display: grid; grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
  gap: 2px; min-width: 800px; aspect-ratio: var(--columns) / var(--rows); font-size: clamp(8px, 250px / var(--columns), 12px); }
.board.named { aspect-ratio: auto; grid-template: max(96px, 560px / var(--rows)) repeat(var(--inner-rows), max(58px, 560px / var(--rows))) max(96px, 560px / var(--rows))
  / minmax(116px, 1fr) repeat(var(--inner-columns), minmax(0, 1fr)) minmax(116px, 1fr);
  font-size: clamp(10px, 104px / var(--columns), 16px); }
.tile { position: relative; display: flex; flex-direction: column; justify-content: center; text-align: center; border-radius: 4px; overflow: hidden; line-height: 1.15; }
.tile small { font-size: .9em; }
.tile span { overflow-wrap: anywhere; hyphens: auto; max-height: 3.45em; overflow: hidden; padding: 0 1px; }
.named .tile b { font-size: 1.25em; margin-top: 2px; }
.tile::after { position: absolute; inset: 0; background: var(--group); outline: 2px solid #fff; --band: calc(100% - 8px); }
.tile.top::after { content: ""; top: var(--band); }
.tile.bottom::after { content: ""; bottom: var(--band); }
.tile.left::after { content: ""; left: var(--band); }
.tile.right::after { content: ""; right: var(--band); }
.named .top { padding-bottom: 8px; }
.named .bottom { padding-top: 8px; }
.named .left { padding-right: 10px; }
.named .right { padding-left: 10px; }
.board:not(.named) .tile::after { --band: calc(100% - 2px); outline: 0; }
.middle { place-self: center; width: min(340px, 92%); font-size: 15px; }
.middle h3 { margin: 0 0 4px; font-size: 17px; }
.middle ol { list-style: none; margin: 0; padding: 0; }
.middle li { display: flex; justify-content: space-between; gap: 12px; border-bottom: 1px solid var(--line); padding: 3px 0; }
.middle p { color: var(--soft); font-size: 14px; margin: 12px 0 0; }
.scale, .scale span { display: flex; align-items: center; }
.scale span { flex: 1; margin: 0 8px; }
.scale i { flex: 1; height: 12px; }
summary { cursor: pointer; color: var(--deep); margin-top: 14px; }
.figures { margin: 12px 0; align-self: start; }
.figures tr > * { padding: 5px 0 5px 12px; border-bottom: 1px solid var(--line); }
.figures tr > :first-child { padding-left: 0; }
.figures td { white-space: pre; }
.figures thead th { font-weight: 600; }
.figures thead th:not(:first-child) { text-align: right; }
.figures tr > :last-child { color: var(--soft); font-size: 13px; font-weight: 400; width: 132px; }
section .pair { column-gap: 40px; }
@media (max-width: 600px) { section { padding: 18px 14px; } h1 { font-size: 30px; } .findings li { display: block; } .findings b { display: block; width: 104px; } }
@media print { body { background: none; zoom: .72; } }
</style>`;
