"""The picture that `board.svg` shows."""

from games.pictures.canvas import Canvas
from games.pictures.scene import Scene
from middleman.rules import SEATS, View


def draw(canvas: Canvas, top: float, view: View, catalogue: object, scene: Scene) -> float:
    coins = [f"{scene.names[seat]}: {view.coins[seat - 1]}" for seat in SEATS]
    bids = [f"{scene.names[seat]}: {card or 'face down'}" for seat, card in view.bids.items()]
    top = canvas.notes(top, "Coins", coins)
    if view.lot:
        top = canvas.notes(top, f"Bids for a lot worth {view.lot}", bids or ["None yet"])
    return canvas.notes(top, "Your hand", [", ".join(map(str, view.hand))])
