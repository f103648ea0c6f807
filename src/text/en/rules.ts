/** The rule sheet, one sentence or two for each setting that is in force. */
export const rules = {
  rulesTitle: "Rules",
  "rule.startingCash": "Everyone begins on {start} with {amounts}. Throw two dice and move.",
  "rule.startBonus": "You receive {amount} each time you pass or land on {start} going forwards.",
  "rule.doubleOnStart": "Landing right on {start} pays double.",
  "rule.dealtDeeds":
    "{value, plural, =0 {} one {Each player is dealt one deed for free.} other {Each player is dealt # deeds for free.}}",
  "rule.doubles":
    "A double earns another throw. A third in a row {hasJail, select, true {sends you to jail without moving} other {does not}}.",
  "rule.declined":
    "You may buy any unowned {property} that you land on. {value, select, auction {If you do not, it is auctioned, and you may bid too.} offer {If you do not, the others may buy it in turn at the list price.} other {If you do not, it stays for sale.}}",
  "rule.rent": "On another player’s {property} you pay them {rent}.",
  "rule.askRent":
    "{refusalEnds, select, true {Refusing to pay ends the game, with you in last place.} other {Refusing to pay puts you out of the game.}}",
  "rule.doubleGroupRent": "Own a whole {group}, and its unbuilt {properties} collect double.",
  "rule.titles": "Own a whole {group}, and you hold its title.",
  "rule.building":
    "With a whole {group} you may add {buildings} and then {aHotel} to each {property}, which raises the {rent}. {value, select, landing {You add one at a time, when you land on the {property}.} other {Do it on your turn, before you throw, wherever you stand.}}",
  "rule.evenBuilding": "Build and sell evenly across the {group}.",
  "rule.houses": "The bank has only {value} {houses}.",
  "rule.hotels": "The bank has only {value} {hotels}.",
  "rule.sellBuildings": "The bank buys back what you built at half price.",
  "rule.mortgages":
    "Mortgage a deed for half its price if its {group} is unbuilt. It collects nothing until you repay the loan plus 10%, rounded up to {step}. A new owner lifts it at once or pays the 10% to keep it.",
  "rule.trades":
    "{value, select, swap {Before you throw, you may offer one {property} of yours for one of another player’s. The owner of the lesser pays the difference in value: price plus what was spent on it.} free {Before you throw, you may offer any mix of money, release cards and deeds from unbuilt {groups}. The other player accepts, declines or makes a counter-offer.} other {}}",
  "rule.cards": "On {square} you draw a card and do as it says. A square that it moves you to takes effect.",
  "rule.tax":
    "On a tax square you pay the amount shown{choice, select, every {, or 10% of your assets if you prefer} income {; for income tax you may pay 10% of your assets instead} other {}}.",
  "rule.parkingPot": "Taxes, fines and card losses go into a pot. Land on a resting square to take it.",
  "rule.jailFine":
    "Leave jail by paying {amount}, using a release card or throwing a double. After three failed throws you pay and move. You {rentInJail, select, true {still collect} other {collect no}} {rent} while there.",
  "rule.debt":
    "{value, select, liquidate {If you cannot pay, your {properties} are sold to the bank at their value, the lowest first, until you can. If that is not enough, you are out.} lose {If you cannot pay, you are out at once.} other {If you cannot pay, raise the money or concede.}}",
  "rule.estate":
    "{value, select, creditor {The creditor gets all that you had.} other {The creditor gets your money, and your deeds return bare to the bank.}}",
  "rule.turnTimer": "You have {value} seconds to choose on your turn, or it passes.",
  "rule.end":
    "The last player left wins. If the game ends sooner, the highest net worth wins: money plus the value of what you own.",
  "rule.endWhenDeveloped": "The game also ends when every {property} has {aHotel}. {goal}",
  "rule.roundLimit": "The game ends after round {value}.",
  "rule.timeLimit": "After {value, plural, one {one minute} other {# minutes}}, the round in play is the last.",
};
