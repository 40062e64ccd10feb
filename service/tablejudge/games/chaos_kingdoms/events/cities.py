"""What happens in and to cities."""

from typing import Annotated, Literal

from tablejudge.engine.messages import Message
from tablejudge.engine.turns import SeatEvent
from tablejudge.engine.wire import doc


class CityCaptured(SeatEvent):
    """A player took a city."""

    city: str
    previous_owner: int | None = None

    @property
    def sentence(self) -> str:
        if self.previous_owner is None:
            return Message("{seat} captures {city.city}.")
        return Message("{seat} captures {city.city} from {previous_owner.player}.")


class CitiesAbandoned(SeatEvent):
    """A dead player's cities belong to nobody now."""

    cities: list[str]

    sentence = "Nobody holds {cities.city} now."


class CityVisited(SeatEvent):
    """A player visited a city. What came of it follows."""

    city: str
    visit: Literal["heal", "sell", "cash_in", "build_shrine"]

    sentence = "{seat} visits {city.city}."


class ShrineBuilt(SeatEvent):
    """A player built a shrine."""

    city: str
    shrines: Annotated[int, doc("How many they have now.")]

    sentence = "{seat} builds shrine {shrines} in {city.city}."


class PermissionAsked(SeatEvent):
    """A player asked to visit a city."""

    city: str
    owner: int

    sentence = "{seat} asks {owner.player} for permission to visit {city.city}."


class PermissionAnswered(SeatEvent):
    """A city's owner answered."""

    city: str
    granted: bool

    @property
    def sentence(self) -> str:
        if self.granted:
            return Message("{seat} allows a visit to {city.city}.")
        return Message("{seat} forbids a visit to {city.city}.")
