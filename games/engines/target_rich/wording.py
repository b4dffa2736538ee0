"""The text of cards, talents and stages, generated from their data so that the two agree."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from msgspec import structs

from games.engines.target_rich import vocabulary as words

GROUPS = {"enemy": "enemy", "friendly": "friendly Hunter", "any": "Hunter"}
SIDES = {"enemy": "enemy ", "friendly": "friendly ", "any": ""}
STATS = {"payment_cap": "Payment cap", "damage_taken": "damage taken", "cost": "card cost"}
CONDITIONS = {
    "invincible": "is invincible",
    "no_move": "cannot move",
    "no_ability": "cannot strike or heal",
    "no_actions": "cannot play cards",
}
PUSHES = {"away": ("push", "away from"), "toward": ("pull", "toward")}
VERBS = {
    "turn_start": ("start", " a turn"),
    "turn_end": ("end", " a turn"),
    "crossed": ("cross", " into a space"),
    "landed": ("land", ""),
    "recycled": ("recycle", " a card"),
}


def count(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'' if amount == 1 else 's'}"


def a(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def stat_change(stat: str, amount: int) -> str:
    return CONDITIONS.get(stat) or f"{amount:+} {STATS.get(stat, stat)}"


def does(noun: str, verb: str) -> str:
    if noun == "you" or noun.startswith("you ("):
        return f"{noun} {'are' if verb == 'be' else verb}"
    return f"{noun} {({'be': 'is', 'have': 'has', 'cross': 'crosses'}).get(verb, verb + 's')}"


@dataclass(frozen=True)
class Writer:
    """Knows the cards' names, and what to call the things that an effect refers back to."""

    names: Mapping[str, str]
    actor: str = "that Hunter"
    subject: str = "that Hunter"
    space: str = "that space"

    def place(self, word: str) -> str:
        nouns = {"partner": "your partner", "target": "the target", "key": "the Key", "you": "you"}
        return nouns.get(word) or str(getattr(self, word))

    def spot(self, within: int | None, lane: bool, of: str) -> list[str]:
        parts = [f"in a lane with {self.place(of)}"] if lane else []
        if within == 0:
            parts.append(f"on {self.place(of)}")
        elif within is not None:
            parts.append(f"within {within}" + ("" if lane else f" of {self.place(of)}"))
        return parts

    def position(self, hunters: words.Hunters) -> list[str]:
        parts = self.spot(hunters.within, hunters.lane, hunters.of)
        if hunters.beyond is not None:
            parts.append(f"more than {hunters.beyond} from {self.place(hunters.of)}")
        if hunters.in_range:
            parts.append("in your range")
        if hunters.zone:
            spots = {"key": "on the Key", "home": "at home"}
            parts.append(spots.get(hunters.zone, f"on {a(hunters.zone)} space"))
        return parts

    def qualities(self, hunters: words.Hunters) -> list[str]:
        parts = self.position(hunters)
        if hunters.hp_at_most:
            parts.append(f"at {hunters.hp_at_most} HP or less")
        if hunters.payments_at_least:
            parts.append(f"holding at least {count(hunters.payments_at_least, 'Payment')}")
        if hunters.moved is not None:
            parts.append("fresh from a move" if hunters.moved else "unmoved this turn")
        if hunters.went_first is not None:
            parts.append(f"on the team that went {'first' if hunters.went_first else 'second'}")
        return parts

    def noun(self, hunters: words.Hunters | None, *, each: bool = False) -> str:
        if hunters is None:
            return "a Hunter"
        qualities = " and ".join(self.qualities(hunters))
        if group := GROUPS.get(hunters.who):
            return f"{'each ' + group if each else a(group)} {qualities}".strip()
        if hunters.who == "you" and qualities:
            return f"you (if {qualities})"
        return f"{self.place(hunters.who)} {qualities}".strip()

    def clause(self, hunters: words.Hunters) -> str:
        qualities = " and ".join(self.qualities(hunters)) or "on the stage"
        return f"{does(self.noun(words.Hunters(hunters.who)), 'be')} {qualities}"

    def actions(self, actions: words.Actions) -> str:
        noun = self.names[actions.named] if actions.named else "ongoing card"
        return " ".join([SIDES[actions.side] + noun, *self.spot(actions.within, False, actions.of)])

    def until(self, until: str, bearer: str) -> str:
        if until == "end_of_next_turn":
            return f"through {'your' if bearer == 'you' else 'their'} next turn"
        return {"end_of_turn": "this turn", "your_next_turn": "until your next turn"}[until]

    def changed(self, to: words.Hunters, stat: str, amount: int) -> str:
        noun = self.noun(to, each=True)
        if stat == "invincible":
            return f"{does(noun, 'be')} invincible"
        return f"{noun if stat in CONDITIONS else does(noun, 'get')} {stat_change(stat, amount)}"

    def effect(self, effect: words.AnyEffect) -> str:
        to = self.noun(getattr(effect, "to", None), each=True)
        whom = "yourself" if to == "you" else to
        match effect:
            case words.Damage():
                return f"deal {effect.amount} damage to {whom}"
            case words.Heal():
                return f"restore {effect.amount} HP to {whom}"
            case words.Payment():
                verb = does(to, "gain" if effect.amount > 0 else "lose")
                return f"{verb} {count(abs(effect.amount), 'Payment')}"
            case words.Draw():
                return f"draw {count(effect.amount, 'card')}"
            case words.Discard():
                return f"{does(to, 'discard')} {count(effect.amount, 'card')} at random"
            case words.Destroy():
                return (
                    f"destroy every {self.actions(effect.every)}" if effect.every else "destroy it"
                )
            case words.Recover():
                return f"recover {self.names[effect.named] if effect.named else 'it'}"
            case words.Push():
                verb, way = PUSHES[effect.direction]
                steps = count(effect.amount, "space")
                return f"{verb} {whom} {way} {self.place(effect.of)} by {steps}"
            case words.Relocate():
                if effect.place == "swap":
                    return f"swap spaces with {whom}"
                end = "home" if effect.place == "home" else f"to {self.place(effect.place)}"
                return f"jump {end}" if to == "you" else f"send {whom} {end}"
            case words.Grant():
                until = self.until(effect.until, effect.to.who)
                return f"{self.changed(effect.to, effect.stat, effect.amount)} {until}"
            case words.Cancel():
                return "cancel it"
            case words.Adjust():
                return f"{'raise' if effect.amount > 0 else 'reduce'} it by {abs(effect.amount)}"
            case words.If():
                text = f"if {self.clause(effect.any)}, {self.together(effect.then)}"
                return (
                    f"{text}; if not, {self.together(effect.otherwise)}"
                    if effect.otherwise
                    else text
                )

    def together(self, effects: Iterable[words.AnyEffect]) -> str:
        return ", then ".join(map(self.effect, effects))

    def event(self, when: words.When) -> str:
        actor, subject = self.noun(when.actor), self.noun(when.subject)
        by = f" by {actor}" if when.actor else ""
        if when.event in VERBS:
            verb, rest = VERBS[when.event]
            mover = when.subject or when.actor or words.Hunters("any")
            if when.event == "crossed" and mover.zone:
                verb, rest = "step", ""
            noun = does(self.noun(words.Hunters(mover.who)), verb)
            text = " ".join([noun + rest, " and ".join(self.qualities(mover))]).strip()
            return text + (f", caused{by}" if when.actor and when.subject else "")
        if when.event == "card_played":
            card = a(when.kind.title() if when.kind else "card")
            return f"{does(actor, 'play')} {card}" + (f" on {subject}" if when.subject else "")
        if when.event == "ability_used":
            verb = does(actor, when.kind or "use") + ("" if when.kind else " an ability on")
            return f"{verb} {subject}"
        if when.event == "destroyed":
            return f"{does(subject, 'have')} a card destroyed{by}"
        if when.event == "eliminated":
            return f"{does(subject, 'be')} eliminated{by}"
        if when.kind and actor == "you":
            origin = f" from your {when.kind}"
        elif when.kind:
            origin = f" from {'the stage' if when.kind == 'stage' else a(when.kind)}{by}"
        else:
            origin = f" from {actor}" if when.actor else ""
        if when.event == "healed":
            return f"{does(subject, 'regain')} HP{origin}"
        return f"{does(subject, 'take')} damage{origin}"

    def when(self, when: words.When) -> str:
        text, subject = f"{when.timing} {self.event(when)}", when.subject
        if subject and self.noun(subject).startswith("you (") and when.event not in VERBS:
            plain = self.event(structs.replace(when, subject=words.YOU))
            text = f"{when.timing} {plain} while {self.clause(subject)}"
        if when.to_round == when.from_round:
            text = f"in round {when.to_round}, {text}"
        elif when.to_round:
            text = f"in rounds {when.from_round} to {when.to_round}, {text}"
        elif when.from_round > 1:
            text = f"from round {when.from_round}, {text}"
        return f"{text}, if {self.within(when).clause(when.provided)}" if when.provided else text

    def within(self, when: words.When) -> "Writer":
        def back(hunters: words.Hunters | None, other: words.Hunters | None, role: str) -> str:
            if hunters and hunters.who not in GROUPS:
                return self.place(hunters.who)
            if hunters and hunters.who != "any" and (other is None or other.who != hunters.who):
                return f"that {GROUPS[hunters.who]}"
            return "that Hunter" if when.event in VERBS else role

        return replace(
            self,
            actor=back(when.actor, when.subject, "the Hunter who caused it"),
            subject=back(when.subject, when.actor, "the Hunter affected"),
        )

    def power(self, power: words.Power) -> list[str]:
        lines = []
        for modifier in power.modifiers:
            to, provided = modifier.to, [modifier.provided] if modifier.provided else []
            if to.who not in GROUPS and self.qualities(to):
                to, provided = words.Hunters(to.who), [to, *provided]
            text = self.changed(to, modifier.stat, modifier.amount)
            conditions = " and ".join(map(self.clause, provided))
            lines.append(f"{text} while {conditions}" if provided else text)
        for trigger in power.triggers:
            effects = self.within(trigger.when).together(trigger.effects)
            often = "once a turn, " if trigger.once_a_turn else ""
            lines.append(f"{often}{self.when(trigger.when)}: {effects}")
        return [sentence(line) for line in lines]

    def choices(self, card: words.Card) -> list[str]:
        parts = [f"target {self.noun(card.target)}"] if card.target else []
        if card.space:
            kinds = {"open": "an open space", "vacant": "a space with no Hunter", "any": "a space"}
            spot = self.spot(card.space.within, card.space.lane, card.space.of)
            parts.append(" ".join(["choose", kinds[card.space.must_be], *spot]))
        if card.in_play:
            parts.append(f"target {a(self.actions(card.in_play))}")
        if card.recover:
            noun = "card" if card.recover.type == "any" else card.recover.type.title()
            limit = "" if card.recover.ultra else ", not an Ultra"
            parts.append(f"choose {a(noun)} in your discard pile{limit}")
        return parts

    def ongoing(self, ongoing: words.Ongoing) -> list[str]:
        anchor = "there" if ongoing.anchor == "space" else f"on {self.place(ongoing.anchor)}"
        ends = [count(ongoing.uses, "use")] if ongoing.uses else []
        text = f"this card stays {anchor}"
        if ongoing.until != "destroyed":
            text += " " + self.until(
                ongoing.until, "target" if ongoing.anchor == "target" else "you"
            )
        lines = [sentence(" for ".join([text, *ends]))]
        if ongoing.travel:
            who = "Friendly Hunters" if ongoing.travel == "friendly" else "All Hunters"
            lines.append(f"{who} can travel between it and the space you played it from.")
        lines += replace(self, space="this card").power(ongoing)
        lines += ["Enduring."] * ongoing.enduring + ["Does not stack."] * (not ongoing.stack)
        return lines

    def card(self, card: words.Card) -> str:
        writer = self.within(card.when) if card.when else self
        parts = [f"play {self.when(card.when)}"] if card.when else []
        parts += writer.choices(card)
        parts += map(writer.effect, card.effects)
        if card.extra:
            how = "instead" if card.extra.instead else "also"
            effects = writer.together(card.extra.effects)
            parts.append(f"if {self.names[card.extra.needs]} is in play, {how}: {effects}")
        lines = [sentence(part) for part in parts]
        return " ".join(lines + (self.ongoing(card.ongoing) if card.ongoing else []))

    def stage(self, stage: words.Stage) -> list[str]:
        tunnels = [
            f"All Hunters can travel between {one} and {other}." for one, other in stage.tunnels
        ]
        return self.power(stage) + tunnels
