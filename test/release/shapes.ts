// The key structure of JSON values and of schemas, as lines of text.

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isEstimate = (value) => isObject(value) && Object.keys(value).toSorted().join() === "high,low,value";

function kindOf(value): string {
  if (Array.isArray(value)) return `[${kindsOf(value)}]`;
  return value === null ? "null" : isEstimate(value) ? "estimate" : typeof value;
}

function kindsOf(values: unknown[]) {
  const kinds = new Set(values.map(kindOf));
  if ([...kinds].some((kind) => /^\[./.test(kind) && kind !== "[]")) kinds.delete("[]");
  return [...kinds].toSorted().join("|");
}

/** A line for each object in the samples, split by `kind` where it has one. Keys in `named` are not looked into. */
export function shapeOf(path: string, samples, named: string[] = []): string[] {
  const items = samples.filter(Array.isArray).flat();
  const objects = samples.filter((sample) => isObject(sample) && !isEstimate(sample));
  const kinds = [...new Set<string>(objects.map(({ kind }) => kind ?? ""))].toSorted();
  const lines = kinds.flatMap((kind) => {
    const alike = objects.filter((object) => (object.kind ?? "") === kind);
    const here = kind ? `${path}(${kind})` : path;
    const keys = [...new Set<string>(alike.flatMap(Object.keys))].toSorted();
    const under = (key) => alike.filter((object) => key in object).map((object) => object[key]);
    const field = (key) =>
      `${key}${under(key).length < alike.length ? "?" : ""}${named.includes(key) ? "" : ` ${kindsOf(under(key))}`}`;
    const inner = keys.filter((key) => !named.includes(key));
    return [
      `${here}: ${keys.map(field).join(", ")}`,
      ...inner.flatMap((key) => shapeOf(`${here}.${key}`, under(key), named)),
    ];
  });
  return items.length > 0 ? [...lines, ...shapeOf(`${path}[]`, items, named)] : lines;
}

/** A valibot schema on one line. Ranges are left out: they depend on the board. */
function inline(schema): string {
  switch (schema.type) {
    case "object":
      return `{ ${fields(schema.entries)} }`;
    case "array":
      return `[${inline(schema.item)}]`;
    case "strict_tuple":
      return `[${schema.items.map(inline).join(", ")}]`;
    case "optional":
      return `${inline(schema.wrapped)}|absent`;
    case "nullable":
      return `${inline(schema.wrapped)}|null`;
    case "picklist":
      return schema.options
        .map((option) => `"${option}"`)
        .toSorted()
        .join("|");
    case "literal":
      return JSON.stringify(schema.literal);
    case "union":
    case "intersect":
      return schema.options.map(inline).join(schema.type === "union" ? "|" : " & ");
    case "custom":
      return "number";
    default:
      return schema.type;
  }
}

function fields(entries) {
  return Object.keys(entries)
    .toSorted()
    .map((key) => `${key} ${inline(entries[key])}`)
    .join(", ");
}

/** A line for each field of an object schema, or for each `type` of a variant. */
export function schemaLines(path: string, schema): string[] {
  const held = schema.wrapped ?? schema.item ?? schema;
  if (held.type === "variant") {
    const variant = ({ entries: { type, ...rest } }) =>
      (type.options ?? [type.literal]).map((name) => `${path}(${name}): ${fields(rest)}`);
    return held.options.flatMap(variant).toSorted();
  }
  if (schema.type !== "object") return [`${path}: ${inline(schema)}`];
  return Object.keys(schema.entries)
    .toSorted()
    .flatMap((key) => schemaLines(`${path}.${key}`, schema.entries[key]));
}
