import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { inLanguage, mainOfferings, type Offering, parentOf } from "../../edition/model/edition.ts";
import { voiceOf } from "../../edition/model/languages.ts";
import { sayIn } from "../../i18n/say.ts";
import { useApp } from "../shell/context.ts";
import { describedBy, OfferingText } from "./offering-text.tsx";

interface OfferingPickerProps {
  readonly offerings: readonly Offering[];
  readonly chosen: Offering;
  /** Whether a link chose it, so that it must be seen however long the list. */
  readonly isLinked?: boolean;
  readonly onChange: (offering: Offering) => void;
}

/** Chooses the edition and its set of rules, and then one of its variants if it has any. */
export function OfferingPicker({
  offerings,
  chosen: { key },
  isLinked,
  onChange,
}: OfferingPickerProps): JSX.Element | null {
  const { say, language } = useApp();
  const labelOf = (offering: Offering): string => {
    const name = inLanguage(offering.name, language);
    // Bundled games are listed first.
    const first = offerings.find((other) => inLanguage(other.name, language) === name);
    return first === offering ? name : say("yourOwn", { name });
  };
  const id = useId();
  const list = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (isLinked) list.current?.querySelector(":checked")?.scrollIntoView({ block: "center" });
  }, []);
  const chosen = offerings.find((offering) => offering.key === key);
  if (!chosen) return null;
  const parent = parentOf(offerings, chosen);
  const others = offerings.filter(({ common }) => common?.source === parent.edition);
  const variants = (chosen.common ? [] : (parent.variants ?? [])).flatMap(({ preset, label }) =>
    offerings.flatMap((offering) =>
      offering.edition === parent.edition && offering.preset === preset ? { offering, label } : [],
    ),
  );
  return (
    <>
      <fieldset class="set-up-offerings" ref={list}>
        <legend class="visually-hidden">{say("game")}</legend>
        {mainOfferings(offerings).map((offering) => (
          <label key={offering.key}>
            <input
              type="radio"
              name="offering"
              aria-label={labelOf(offering)}
              aria-describedby={describedBy(id + offering.key)}
              checked={offering === parent && !chosen.common}
              onChange={() => onChange(offering)}
            />
            <OfferingText
              id={id + offering.key}
              name={labelOf(offering)}
              offering={offering === parent && !chosen.common ? chosen : offering}
            />
          </label>
        ))}
      </fieldset>
      {variants.length > 0 && (
        <fieldset class="set-up-offerings set-up-variants">
          <legend class="visually-hidden">{say("variant")}</legend>
          {variants.map(({ offering, label }) => (
            <label key={offering.key}>
              <input type="radio" name="variant" checked={offering === chosen} onChange={() => onChange(offering)} />
              {inLanguage(label, language)}
            </label>
          ))}
        </fieldset>
      )}
      {others.length > 0 && (
        <fieldset class="set-up-offerings set-up-variants">
          <legend class="muted">{say("otherRules", { game: inLanguage(parent.edition.name, language) })}</legend>
          {others.map((offering) => (
            <label key={offering.key}>
              <input type="radio" name="common" checked={offering === chosen} onChange={() => onChange(offering)} />
              {offering.common &&
                sayIn("game.play", voiceOf(offering.edition, language))(`commonRules.${offering.common.rules}`)}
            </label>
          ))}
        </fieldset>
      )}
      {chosen.common && <small class="muted">{inLanguage(chosen.about ?? {}, language)}</small>}
    </>
  );
}
