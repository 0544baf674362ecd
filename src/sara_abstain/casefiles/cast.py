"""The people, firms and trades of a client's file."""

# As list literals, the names would take a line each.
# ruff: noqa: SIM905

from dataclasses import dataclass
from typing import NamedTuple

from sara_abstain.cases.synthetic.names import MEN, WOMEN
from sara_abstain.core.dice import Dice

_SURNAMES = """
    Abara Acosta Adler Ahn Baptiste Barlow Bauer Bianchi Brennan Castillo Chandra Chow Coleman Costa Dalton
    Demir Diallo Doyle Dubois Eriksen Farrell Fischer Flores Fontaine Garrido Goldberg Grant Gupta Haddad
    Halloran Hayashi Hoang Holt Horvath Ibarra Iqbal Jansen Jimenez Kaplan Keller Khoury Kovacs Lindqvist
    Lombardi Lowry Mackey Mahoney Marsh Medina Mensah Molina Moreau Nakamura Navarro Nguyen Nielsen Novak
    Okafor Olsen Ortega Osei Pappas Patel Pereira Petrov Quinlan Rahman Ramos Reilly Reyes Romero Rossi
    Saito Salazar Santos Schultz Shah Silva Sokolov Sutton Tanaka Thornton Torres Tran Underwood Vargas
    Vogel Walsh Weber Whitaker Wojcik Yamada Yilmaz Zamora Zhang Ziegler
""".split()
_PLACES = """
    Ashgrove Bayview Birchwood Brookline Cedarhurst Clearwater Crestview Eastfield Elmstead Fairmont
    Fernwood Glenmoor Goldcrest Greenbriar Hawthorne Highpoint Hollybrook Kingsway Lakemont Larchmont
    Longacre Maplecroft Millbrook Northfield Oakhaven Parkside Pinehurst Redwood Ridgeway Riverbend
    Rosedale Sandhill Silverton Southgate Springdale Stonegate Summit Thornhill Westbrook Woodlawn
    Applegate Beechmont Blackwater Bridgeport Broadmoor Cliffside Copperfield Deerpath Edgewater Evergreen
    Foxcroft Harborview Heathfield Ironwood Kirkland Lindenhurst Meadowbrook Newhaven Overlook Pinnacle
    Ravenswood Rockledge Seacliff Shadyside Sunridge Timberline Valleyford Waterford Whitestone Windermere
""".split()
_OFFICES = ("Hotel", "Academy", "Clinic", "Realty", "Motors", "Theater", "Bank", "Insurance", "Studios")
_CAUSES = ["Food Bank", "Animal Shelter", "Library Fund", "Youth Orchestra", "Hospice", "Land Trust"]

_FEMININE = {
    "he": "she",
    "him": "her",
    "his": "her",
    "son": "daughter",
    "husband": "wife",
    "father": "mother",
    "brother": "sister",
    "uncle": "aunt",
    "nephew": "niece",
}


@dataclass(frozen=True)
class Character:
    first: str
    last: str
    female: bool

    def __str__(self) -> str:
        return f"{self.first} {self.last}"

    def __getattr__(self, masculine: str) -> str:
        """A wording says `{child.son}` or `{child.his}`, and gets the word that fits."""
        if masculine not in _FEMININE:
            raise AttributeError(masculine)
        return _FEMININE[masculine] if self.female else masculine


class Trade(NamedTuple):
    noun: str
    sign: str
    posts: tuple[str, ...]
    customers: tuple[str, ...] = _OFFICES


TRADES = [
    Trade("catering business", "Catering", ("Server", "Line cook", "Driver", "Dishwasher", "Bartender")),
    Trade("print shop", "Printing", ("Press operator", "Binder", "Driver", "Designer", "Counter clerk")),
    Trade(
        "wholesale bakery",
        "Bakery",
        ("Baker", "Packer", "Driver", "Decorator", "Order clerk"),
        ("Hotel", "Bistro", "Market", "Cafe"),
    ),
    Trade(
        "commercial laundry",
        "Linen Service",
        ("Presser", "Sorter", "Driver", "Folder", "Mechanic"),
        ("Hotel", "Bistro", "Clinic", "Spa"),
    ),
    Trade("courier service", "Couriers", ("Courier", "Van driver", "Bike courier", "Dispatcher", "Sorter")),
    Trade("sign-making shop", "Signs", ("Painter", "Installer", "Cutter", "Designer", "Estimator")),
]


class Cast:
    """Gives out names, none of them twice."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._given = {True: dice.shuffled(WOMEN), False: dice.shuffled(MEN)}
        self._surnames, self._places = dice.shuffled(_SURNAMES), dice.shuffled(_PLACES)

    def person(self, female: bool | None = None, last: str = "") -> Character:
        female = self._dice.chance(0.5) if female is None else female
        return Character(self._given[female].pop(), last or self._surnames.pop(), female)

    def firm(self, sign: str = "") -> str:
        return f"{self._places.pop()} {sign or self._dice.pick(_OFFICES)}"

    def charity(self) -> str:
        return self.firm(self._dice.pick(_CAUSES))
