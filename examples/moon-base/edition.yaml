# An edition made of data alone. Start your own from it: freehold new my-game --from moon-base
format: 1
name: Moon Base
about: Claim the farms, mines and laboratories of the first town on the Moon.
money: "# cr"

settings:
  max-players: 4
  turn-order: random
  starting-cash: 450/490/540/580 # Later seats get more, to make up for moving last.
  start-bonus: 100
  jail-fine: 40
  money-step: 10

groups:
  Farms: { title: Head Gardener, colour: green }
  Rovers: { colour: grey }
  Mines: { title: Chief Digger, colour: brown }
  Power: { title: Keeper of the Lights, colour: yellow }
  Science: { title: Professor, colour: purple }

words:
  property: site
  properties: sites
  rent: docking fee
  cash: credits
  a-house: a module
  houses: modules
  a-hotel: a tower
  hotels: towers
