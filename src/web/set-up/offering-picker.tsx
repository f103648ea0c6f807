import type { JSX } from "preact";
import { inLanguage, type Offering } from "../../edition/model/edition.ts";
import { useApp } from "../shell/context.ts";

interface OfferingPickerProps {
  readonly offerings: readonly Offering[];
  readonly chosen: Offering;
  readonly onChange: (offering: Offering) => void;
}

/** Chooses the edition and its set of rules. */
export function OfferingPicker({ offerings, chosen, onChange }: OfferingPickerProps): JSX.Element {
  const { say, language } = useApp();
  const labelOf = (offering: Offering): string => {
    const name = inLanguage(offering.name, language);
    // Bundled games are listed first.
    const first = offerings.find((other) => inLanguage(other.name, language) === name);
    return first === offering ? name : say("yourOwn", { name });
  };
  return (
    <fieldset class="set-up-offerings">
      <legend class="visually-hidden">{say("game")}</legend>
      {offerings.map((offering) => (
        <label key={offering.key}>
          <input
            type="radio"
            name="offering"
            checked={offering.key === chosen.key}
            onChange={() => onChange(offering)}
          />
          {labelOf(offering)}
        </label>
      ))}
    </fieldset>
  );
}
