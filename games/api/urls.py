from django.urls import path

from games.api import board, catalogue, feed, lists, plans, play, reading, rules, seats, vacation

urlpatterns = [
    path("matches", lists.Matches.as_view()),
    path("matches/<match_id>", reading.OneMatch.as_view()),
    path("matches/<match_id>/moves", play.Moves.as_view()),
    path("matches/<match_id>/preview", play.Preview.as_view()),
    path("matches/<match_id>/standing-order", play.StandingOrder.as_view()),
    path("matches/<match_id>/plan", plans.MyPlan.as_view()),
    path("matches/<match_id>/events", reading.Events.as_view()),
    path("matches/<match_id>/versions/<int:version>", reading.EarlierState.as_view()),
    path("matches/<match_id>/board.svg", board.Board.as_view()),
    path("matches/<match_id>/export", reading.ExportMatch.as_view()),
    path("matches/<match_id>/rules", rules.Rules.as_view()),
    path("matches/<match_id>/join", seats.Join.as_view()),
    path("matches/<match_id>/ready", seats.Ready.as_view()),
    path("matches/<match_id>/seats/<int:seat>", seats.OneSeat.as_view()),
    path("matches/<match_id>/abort", seats.Abort.as_view()),
    path("matches/<match_id>/leave", seats.Leave.as_view()),
    path("matches/<match_id>/resign", seats.Resign.as_view()),
    path("matches/<match_id>/reclaim", seats.Reclaim.as_view()),
    path("matches/<match_id>/rematch", seats.Rematch.as_view()),
    path("join", seats.JoinByCode.as_view()),
    path("join/preview", seats.PreviewJoin.as_view()),
    path("me/removals", lists.Removals.as_view()),
    path("me/vacation", vacation.MyVacation.as_view()),
    path("lobby", lists.Lobby.as_view()),
    path("me/feed", feed.Feed.as_view()),
    path("games", catalogue.Games.as_view()),
    path("games/<game>", catalogue.OneGame.as_view()),
]
