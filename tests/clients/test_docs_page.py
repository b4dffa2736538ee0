"""`/api/docs` in a browser. That each example succeeds is the tour's to show."""

import json

import pytest

from config.openapi.views import document
from tests.clients.documents import body_of, operations
from tests.support.browser import chromium

pytestmark = pytest.mark.browser

# Of so many operations, Swagger UI draws only those near the window.
SCROLL_TO = "selector => document.querySelector(selector) ?? scrollBy(0, 300)"

# Opens each operation in turn, and gives what its form holds before anything is typed.
READ_FORMS = """async count => {
  const forms = {};
  const until = async (find) => {
    for (const began = Date.now(); !find(); await new Promise(requestAnimationFrame))
      if (Date.now() - began > 60000) throw new Error(`Stuck after ${Object.keys(forms).at(-1)}`);
    return find();
  };
  const nameOf = (block) => block.id.split("-").at(-1);
  const unread = () => [...document.querySelectorAll(".opblock")].find((b) => !forms[nameOf(b)]);
  while (count--) {
    const block = await until(() => unread() ?? scrollBy(0, 300));
    const part = (name) => until(() => document.getElementById(block.id)?.querySelector(name));
    block.scrollIntoView();
    (await part(".opblock-summary-control")).click();
    (await part(".try-out__btn")).click();
    const form = (await part(".execute")).closest(".opblock");
    const fields = [...form.querySelectorAll("tr[data-param-name]")].map((row) => [
      row.dataset.paramName,
      row.querySelector("input, select").value,
    ]);
    forms[nameOf(block)] = {
      body: form.querySelector("textarea")?.value ?? "null",
      parameters: Object.fromEntries(fields.filter(([, value]) => value)),
    };
    (await part(".opblock-summary-control")).click();
  }
  return forms;
}"""


@pytest.fixture
def page(server):
    with chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{server.url}/api/docs")
        page.wait_for_selector(".opblock")
        yield page


def execute(page, name, **parameters):
    selector = f".opblock[id$='-{name}']"
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_function(SCROLL_TO, arg=selector)
    block = page.locator(selector)
    block.locator(".opblock-summary-control").click()
    block.get_by_role("button", name="Try it out").click()
    for parameter, value in parameters.items():
        if parameter.isupper():
            body = block.locator("textarea")
            body.fill(body.input_value().replace(parameter, value))
        else:
            block.locator(f"tr[data-param-name={parameter}] input").fill(value)
    with page.expect_response("**/api/v1/**") as sent:
        block.get_by_role("button", name="Execute").click()
    assert sent.value.ok, sent.value.text()
    block.locator(".opblock-summary-control").click()
    return sent.value.json()


def test_the_page_prefills_just_what_the_tour_sends(page):
    forms = page.evaluate(READ_FORMS, len(operations(document())))

    for name, operation in operations(document()).items():
        schemas = {each["name"]: each["schema"] for each in operation.get("parameters", [])}
        defaults = {key: str(each["default"]) for key, each in schemas.items() if "default" in each}
        assert json.loads(forms[name]["body"]) == (body_of(operation) or {}).get("example"), name
        assert forms[name]["parameters"] == defaults, name


def test_a_newcomer_signs_in_creates_a_match_and_moves(page):
    token = execute(page, "create_guest")["token"]
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator("#auth-bearer-value").fill(token)
    page.keyboard.press("Enter")
    page.locator(".close-modal").click()

    match = execute(page, "create_match")
    moved = execute(page, "make_move", match_id=match["id"], PROMPT_ID=match["prompt"]["id"])

    assert moved["events"][0]["type"] == "figure_placed"
    assert execute(page, "list_matches")["total"] == 1
