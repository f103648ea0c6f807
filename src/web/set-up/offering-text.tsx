import type { ComponentChildren, JSX } from "preact";
import type { Offering } from "../../edition/model/edition.ts";
import { describeOffering } from "../../present/offering.ts";
import { useApp } from "../shell/context.ts";
import "./offering-text.css";

interface OfferingTextProps {
  readonly name: ComponentChildren;
  readonly offering: Offering;
  readonly id: string;
}

/** A set of rules by name, length and one line. */
export function OfferingText({ name, offering, id }: OfferingTextProps): JSX.Element {
  const { line, length } = describeOffering(offering, useApp().language);
  return (
    <span class="offering-text">
      <strong>{name}</strong> <small id={`${id}-length`}>{length}</small> <span id={`${id}-line`}>{line}</span>
    </span>
  );
}

/** For the control that chooses the `OfferingText` with this id. */
export function describedBy(id: string): string {
  return `${id}-length ${id}-line`;
}
