"""Our own games, put together as any package's are. `pyproject.toml` has their entry points."""

from bots.players.target_rich import levels as target_rich_levels
from bots.players.target_rich.analyst import ANALYST as TARGET_RICH_ANALYST
from bots.players.targi import levels as targi_levels
from bots.players.targi.analyst import TargiAnalyst
from games.engines.plugin import Plugin
from games.engines.target_rich import game as target_rich
from games.engines.targi import game as targi
from games.pictures import target_rich as target_rich_picture
from games.pictures import targi as targi_picture

TARGI = Plugin(
    rules=[targi.GAME],
    bots=targi_levels.LEVELS,
    analyst=TargiAnalyst(),
    picture=targi_picture.draw,
    page_module="client/js/targi/index.js",
    rank=1,
)

TARGET_RICH = Plugin(
    rules=target_rich.VERSIONS,
    bots=target_rich_levels.LEVELS,
    analyst=TARGET_RICH_ANALYST,
    picture=target_rich_picture.draw,
    page_module="client/js/target-rich/index.js",
    rank=2,
)
