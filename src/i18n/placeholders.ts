import { IntlMessageFormat } from "intl-messageformat";

type Parts = ReturnType<IntlMessageFormat["getAst"]>;

const PLURAL_CASE = /^(?:zero|one|two|few|many|other|=\d+)$/;
/** The parser does not export the names of its kinds of part. */
const [PLAIN_TEXT, DATE, TIME] = [0, 3, 4];

/**
 * Each placeholder and `select` case of a message, and whether its value is shown. What no message has, such as a
 * date or a plural case that does not exist, is listed under a name of its own. Throws if the syntax is bad.
 */
export function placeholdersIn(message: string): Map<string, boolean> {
  const found = new Map<string, boolean>();
  const visit = (parts: Parts, counted = ""): void => {
    for (const part of parts) {
      const kind: number = part.type;
      if (!("value" in part)) found.set(counted, true);
      else if ("options" in part) {
        found.set(part.value, found.get(part.value) ?? false);
        const isPlural = "pluralType" in part;
        for (const [name, { value }] of Object.entries(part.options)) {
          if (isPlural ? !PLURAL_CASE.test(name) : name !== "other")
            found.set(`${part.value}, ${isPlural ? "plural" : "select"}, ${name}`, false);
          visit(value, isPlural ? part.value : counted);
        }
      } else if (kind === DATE || kind === TIME) found.set(`${part.value}, ${kind === DATE ? "date" : "time"}`, true);
      else if (kind !== PLAIN_TEXT) found.set(part.value, true);
    }
  };
  visit(new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst());
  return found;
}
