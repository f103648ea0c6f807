// The package has no types of its own. These are the parts that we use.
declare module "saxen" {
  export class Parser {
    on(event: "openTag", handle: (name: string, attributes: () => Record<string, string> | false) => void): this;
    on(event: "closeTag" | "text" | "cdata", handle: (value: string) => void): this;
    /** Throws if the XML is not well formed. */
    parse(xml: string): void;
  }
}
