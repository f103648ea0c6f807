// What Danish sheets and programming courses call the cards' columns and effects.
import type { Synonyms } from "./spelling.ts";

export const CARD_HEADINGS: Synonyms = {
  Text: "Message, Description, Card text, Tekst, Besked, Beskrivelse",
  Effect: "Event, Action, Type, Effekt, Virkning, Handling, Hændelse",
  Deck: "Bunke",
  Count: "Copies, Antal",
  Amount: "Beløb",
  Income: "Indtægt, Indkomst",
  Cost: "Udgift, Omkostning",
  "Hotel amount": "Hotelbeløb",
  "Asset limit": "Formuegrænse",
  Steps: "Skridt, Felter",
  Target: "Destination, Mål",
  "Rent factor": "Lejefaktor",
};

export const LOOSE_CARD_HEADINGS: Synonyms = {
  Text: "Card, Story, Kort, Korttekst",
  Amount: "Value, Sum, Money, Værdi",
};

export const EFFECT_WORDS: Synonyms = {
  Receive: "Collect, Reward, Rewards, Income, Modtag, Gevinst",
  Pay: "Payment, Payments, Fine, Betal, Betaling, Bøde",
  "Collect from each": "Receive from players, Reward from players, Modtag fra hver",
  "Pay each": "Pay players, Payment to players, Betal hver",
  "Pay per building": "Betal pr. bygning",
  Grant: "Legat",
  "Move forward": "Advance, Go forward, Ryk frem",
  "Move back": "Go back, Ryk tilbage",
  "Move to nearest": "Advance to nearest, Go to nearest, Ryk til nærmeste, Ryk frem til nærmeste",
  "Move to": "Advance to, Go to, Ryk til, Ryk frem til",
  "Go to jail": "Go to prison, Gå i fængsel",
  Release: "Out of jail, Get out of jail, Get out of jail free, Pardon, Benådning, Løsladelse",
};

/** Stands in the Effect column for a card that is left out until its author states what it does. */
export const UNSTATED = "?";
