from bots.players.contract import BotContract
from games.contract import Contract
from tests.contract.target_rich import TargetRich
from tests.contract.targi import Targi


class TestTargi(Targi, Contract, BotContract):
    pass


class TestTargetRich(TargetRich, Contract, BotContract):
    pass
