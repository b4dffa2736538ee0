"""A person at the page, who knows it only by what is on the screen."""

import json

PHONE = {"width": 360, "height": 740}
# Bounds only keep a failure from hanging: the machine may be very busy.
PATIENCE_MS = 120_000
MOST_TAPS = 2000

MY_MOVE = '.dock[aria-busy="false"]:is([data-mood="choose"], [data-mood="confirm"])'
OVER = '.dock[data-mood="over"]'

# The first group with anything in it is tapped from, so that cards are built and blows are struck.
PREFERENCES = [
    ".build",
    "dialog .choice",
    "dialog .primary",
    '.dock[data-mood="confirm"] .primary',
    ".dock .option.choice, .dock .mix, .throw, .dock .plain",
    '.space[data-use="strike"]',
    ".tile.lit, .space.lit, .dock .action-card.lit",
    ".dock .primary",
    ".dock .buttons > .grow",
]
SURVEY = """groups => {
    const counts = groups.map((group) => document.querySelectorAll(group).length);
    const first = counts.findIndex(Boolean);
    return [first, counts[first], document.documentElement.scrollWidth];
}"""


class Phone:
    def __init__(self, browser, server, player=None, **more):
        from playwright.sync_api import expect

        expect.set_options(timeout=PATIENCE_MS)
        self.expect, self.server = expect, server
        settings = {
            "viewport": PHONE,
            "has_touch": True,
            "reduced_motion": "reduce",
            "service_workers": "block",
            "storage_state": _signed_in(server, player) if player else None,
        }
        self.context = browser.new_context(base_url=server.url, **settings | more)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.errors, self.dropped = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._heard)

    def _heard(self, message):
        if message.type != "error":
            return
        url = message.location["url"]
        if message.text.startswith("Failed to load resource") and url in self.dropped:
            self.dropped.remove(url)
        else:
            self.errors.append(f"{message.text} ({url})")

    def drop(self, route):
        """Lose a request, and excuse the one line that the browser writes about it."""
        self.dropped.append(route.request.url)
        route.abort("connectionreset")

    def open(self, match):
        self.page.goto(f"/#/matches/{match['id']}")

    @property
    def match_id(self):
        self.page.wait_for_url("**/#/matches/*")
        return self.page.url.rsplit("/", 1)[1]

    def button(self, name, **more):
        return self.page.get_by_role("button", name=name, **more)

    def sees(self, selector, text):
        self.expect(self.page.locator(selector).first).to_contain_text(text)

    def my_move(self):
        self.page.wait_for_selector(MY_MOVE)

    def tap(self, selector):
        self.my_move()
        self.page.locator(selector).first.tap()

    def tap_something(self, rng):
        """Make one tap that moves the game on. False once it is over."""
        dock = self.page.wait_for_selector(f"{MY_MOVE}, {OVER}")
        if dock.get_attribute("data-mood") == "over":
            return False
        group, count, width = self.page.evaluate(SURVEY, PREFERENCES)
        assert group >= 0, f"Nothing to tap: {dock.inner_text()}"
        assert width <= self.page.viewport_size["width"], "The page scrolls sideways"
        self.page.locator(PREFERENCES[group]).nth(rng.randrange(count)).tap()
        return True

    def play_to_the_end(self, rng):
        for _ in range(MOST_TAPS):
            if not self.tap_something(rng):
                return
        raise AssertionError("The match did not end")


def _signed_in(server, player):
    session = {"token": player.token, "user": player.get("/me")}
    stored = [{"name": "turnkeeper:session", "value": json.dumps(session)}]
    return {"origins": [{"origin": server.url, "localStorage": stored}]}
