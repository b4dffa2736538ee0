"""A tournament as one viewer may see it."""

from collections.abc import Sequence

from django.db.models import Count
from msgspec import structs

from accounts import models as accounts
from accounts.api.shapes import User
from community.blocks.queries import kept_from, pairs_among
from community.models.tournaments import Entrant, Fixture, Member, Tournament
from community.tournaments import entering, news, reading, shapes, teams
from community.tournaments.standings import Record


def summaries(
    tournaments: Sequence[Tournament], viewer: accounts.User | None
) -> list[shapes.TournamentSummary]:
    members = Member.objects.filter(tournament__in=tournaments, removed=False)
    counts = dict(members.values_list("tournament").annotate(Count("id")))
    mine = (
        members.filter(user=viewer).exclude(entrant__withdrawn=True) if viewer else members.none()
    )
    joined = set(mine.values_list("tournament", flat=True))
    return [
        shapes.TournamentSummary(
            id=each.id,
            name=each.name,
            game=each.game,
            format=each.format,  # type: ignore[arg-type]
            status=each.status,  # type: ignore[arg-type]
            round=each.round,
            rounds=each.rounds,
            all_at_once=each.all_at_once,
            visibility="public" if each.public else "private",
            rated=each.rated,
            clock=each.settings.clock,
            vacation=each.settings.vacation,
            options=each.settings.options,
            organiser=User.of(each.organiser),
            team_size=each.team_size,
            players=counts.get(each.id, 0),
            most_entrants=entering.MOST_ENTRANTS[each.format],
            joined=each.id in joined,
            starts_at=each.starts_at,
            created_at=each.created_at,
        )
        for each in tournaments
    ]


def whole(tournament: Tournament, viewer: accounts.User | None) -> shapes.Tournament:
    own = tournament.members.filter(user=viewer).first() if viewer else None
    is_open = tournament.status == Tournament.Status.OPEN
    is_in = (own and not own.removed) or viewer == tournament.organiser
    askers = []
    if viewer and is_open:
        asking = tournament.members.filter(partner=viewer, removed=False).select_related("user")
        askers = [User.of(each.user) for each in asking.exclude(user__in=kept_from(viewer.id))]
    return shapes.Tournament(
        **structs.asdict(summaries([tournament], viewer)[0]),
        join_code=tournament.join_code if is_in and is_open else None,
        notice=news.about_entry(tournament, own) or tournament.notice or None,
        partner=User.of(own.partner) if own and own.partner and is_open else None,
        wanted_by=askers,
        standings=[standing for standing, _ in table(tournament)],
    )


def table(tournament: Tournament) -> list[tuple[shapes.TournamentStanding, Record]]:
    if records := reading.table_of(tournament):
        players = reading.players_by_entrant(tournament)
        return [(_standing(record, players[record.number]), record) for record in records]
    members, blank = reading.members_of(tournament), Record(0)
    apart = pairs_among([each.user_id for each in members if tournament.team_size > 1])
    return [(_standing(blank, team), blank) for team in teams.so_far(members, apart)]


def _standing(record: Record, members: Sequence[Member]) -> shapes.TournamentStanding:
    return shapes.TournamentStanding(
        rank=record.rank,
        entrant=record.number or None,
        users=[User.of(member.user) for member in members],
        points=record.points,
        wins=record.count(1),
        draws=record.count(0.5),
        losses=record.count(0),
        buchholz=record.buchholz,
        sonneborn_berger=record.sonneborn_berger,
        withdrawn=any(member.entrant and member.entrant.withdrawn for member in members),
    )


def row(standing: shapes.TournamentStanding, record: Record) -> shapes.CrossTableRow:
    cells = [
        shapes.CrossTableCell(
            each.fixture_id,
            each.round,
            each.opponent,
            each.points,
            each.decision or None,
            each.match_id,
        )
        for each in record.meetings
    ]
    return shapes.CrossTableRow(standing, cells)


def fixture(fixture: Fixture) -> shapes.TournamentFixture:
    return shapes.TournamentFixture(
        id=fixture.id,
        round=fixture.round,
        board=fixture.board,
        home=_side(fixture.home, fixture.home_points),
        away=_side(fixture.away, fixture.away_points) if fixture.away else None,
        decision=fixture.decision or None,
        match_id=fixture.match_id,
    )


def _side(entrant: Entrant, points: float) -> shapes.FixtureSide:
    members = sorted(entrant.members.all(), key=lambda member: member.pk)
    return shapes.FixtureSide(entrant.number, [User.of(each.user) for each in members], points)
