// Plays a match against bots at random, and knows no rules.
//
//   openapi-generator-cli generate -g kotlin -i URL/api/schema -o client
//   mvn -q kotlin:compile dependency:copy-dependencies
//   java -cp 'target/classes:target/dependency/*' PlayKt URL targi

import java.io.IOException
import java.time.Duration
import java.util.UUID
import org.openapitools.client.apis.*
import org.openapitools.client.infrastructure.*
import org.openapitools.client.models.*

/** A state, action, event or catalogue as one of its generated types. */
inline fun <reified T> Any.typed(): T = Serializer.moshi.adapter(T::class.java).fromJsonValue(this)!!

/** Repeats a request until it is answered. Gives null for a 204, and for a stale prompt. */
fun <T> send(request: () -> ApiResponse<T?>): T? {
    repeat(30) {
        val reply = try { request() } catch (_: IOException) { null }
        if (reply is Success) return reply.data
        if (reply != null) {
            val body = (reply as? ClientError)?.body ?: (reply as ServerError).body
            val problem = Serializer.moshi.adapter(Problem::class.java).fromJson(body as String)!!
            if (problem.code == "stale_prompt") return null
            check(problem.status == 429 || problem.status >= 500) { problem.detail }
            println("Retrying after ${problem.code}")
        }
        Thread.sleep(1000 * (reply?.headers?.get("retry-after")?.first()?.toLong() ?: 1))
    }
    error("The server does not answer.")
}

fun describe(state: Any) = when (state.typed<UnknownState>().game) {
    "targi" -> state.typed<TargiView>().run { "Round $round: the robber is at $robber" }
    "target_rich" -> state.typed<TargetRichView>().run { "Round $round: ${hunters.size} Hunters" }
    else -> "This game is new to me."
}

fun main(arguments: Array<String>) {
    val (url, game) = arguments
    // OkHttp gives up after 10 seconds, which is shorter than a wait.
    ApiClient.builder.readTimeout(Duration.ofSeconds(40))
    // With a key, a repeated request creates nothing more.
    val guestKey = UUID.randomUUID().toString()
    ApiClient.accessToken = send { AuthApi(url).createGuestWithHttpInfo(guestKey, null) }!!.token
    val matches = MatchesApi(url)

    val players = send { GamesApi(url).getGameWithHttpInfo(game, null, null) }!!.teams.flatten().size
    val bot = SeatRequest(SeatRequest.Kind.bot, level = SeatRequest.Level.easy)
    val request = MatchRequest(game, listOf(SeatRequest(SeatRequest.Kind.me)) + List(players - 1) { bot })
    val key = UUID.randomUUID().toString()
    val id = send { matches.createMatchWithHttpInfo(request, key) }!!.id
    var match = send { matches.getReadyWithHttpInfo(id, null) }!!

    var heard = 0
    while (match.result == null) {
        val moved = match.prompt?.let { prompt ->
            println(describe(match.state!!))
            val move = MoveRequest(prompt.id, listOf(prompt.options.random().action))
            send { PlayApi(url).makeMoveWithHttpInfo(id, move) }
        }
        match = moved?.match ?: send { matches.getMatchWithHttpInfo(id, match.version, 25.0, null, null) } ?: match
        while (heard < match.lastEvent && (match.prompt != null || match.result != null)) {
            for (each in send { matches.listEventsWithHttpInfo(id, heard, null) }!!.results) {
                val event = each.typed<UnknownEvent>()
                println(event.text)
                heard = event.number
            }
        }
    }
    println("Result: seats ${match.result.winners} win, with the scores ${match.result.scores}")
}
