"""An evening at a real table: phones, real dice, corrections and questions about the rules."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.slow.playground.screen import CHAOS, MOLES


def scanned(code):
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.screenshot())))
    return found.text


def roll(screen, who, face):
    expect(screen.dialog.get_by_role("heading")).to_contain_text(who)
    screen.press(str(face))


def test_a_phone_joins_by_qr_code_and_the_table_corrects_and_undoes(new_screen):
    host, phone = new_screen(color_scheme="dark"), new_screen(phone=True)
    host.start(MOLES, "At a table", Name_for_seat_0="Ann")
    phone.accept(scanned(host.page.get_by_role("img", name="invitation for Blue")), "Ben")
    host.press("Start playing")
    expect(host.question).to_contain_text("Ann")
    host.mole_turn()

    expect(phone.question).to_contain_text("Place a card")
    phone.press("Correct")
    phone.fill_in(Silver="4", Why="<i>miscounted</i>")
    phone.move(lambda: phone.press("Correct"))
    expect(host.events("adjusted")).to_contain_text("<i>miscounted</i>")
    expect(host.page.locator(".player").last).to_contain_text("4 silver")
    host.press("Undo")
    expect(phone.page.locator(".player").last).to_contain_text("0 silver")


def test_a_session_asks_for_a_die_and_a_wrong_one_is_undone(screen):
    screen.start(CHAOS, "At a table")
    screen.press("Start playing")
    for _ in range(2):
        screen.confirm()
        for _ in range(2):
            screen.move(screen.lit.last.click)
    for _ in range(2):
        screen.move(screen.lit.last.click)
    for face in (2, 5):
        screen.offer("roll").click()
        screen.move(lambda face=face: roll(screen, "rolls to move", face))
        expect(screen.question.get_by_role("img", name=f"Die: {face}")).to_be_visible()
        screen.press("Undo")
    expect(screen.events("rolled").locator("del")).to_have_count(2)
    screen.forgive("409")


def test_dice_by_key_with_a_tie_a_step_back_and_a_card_by_name(screen, state_of):
    screen.paste(state_of("facing-an-ogre", table=True))
    screen.page.locator("[data-key=confirm]").click()
    expect(screen.dialog).to_contain_text("The Knight rolls for the attack")
    screen.key("Enter", "5", "Enter")
    expect(screen.dialog).to_contain_text("Dice so far: 5")
    screen.press("Take back")
    expect(screen.dialog).not_to_contain_text("so far")
    attack, defence = map(
        int,
        screen.dialog.get_by_text("Before the dice")
        .inner_text()
        .rstrip(".")
        .split("attack ")[1]
        .split(" against "),
    )
    roll(screen, "for the attack", 3)
    roll(screen, "for the defence", 3 + attack - defence)
    expect(screen.dialog).to_contain_text("That was a tie")
    expect(screen.dialog).not_to_contain_text("chance")
    roll(screen, "for the attack", 6)
    roll(screen, "for the defence", 1)
    screen.dialog.get_by_label("Card", exact=False).select_option(label="War Hammer")
    screen.move(lambda: screen.press("This is the card"))
    dice = [3, 3 + attack - defence, 6, 1]
    assert screen.save()["moves"][0]["chance"] == {"dice": dice, "cards": ["war-hammer"]}

    screen.press("Undo")
    expect(screen.question).to_contain_text("An enemy!")
    assert screen.save()["moves"] == []
    screen.forgive("409")


def test_escape_on_a_bots_die_leaves_a_way_on(screen, state_of):
    screen.paste(state_of("at-the-gates", table=True), In_a_state="bots")
    screen.move(screen.offer("pass").click)
    expect(screen.dialog).to_contain_text("The Ranger rolls")
    screen.key("Escape")
    screen.press("Go on")
    roll(screen, "The Ranger rolls", 4)
    expect(screen.events("rolled")).to_have_count(1)
    screen.forgive("409")


def test_a_forgotten_rule_is_a_bonus_or_a_correction(screen, state_of):
    screen.paste(state_of("at-the-gates") | {"options": {"allow_adjust": True}})
    screen.press("Correct")
    screen.fill_in(Lives="99")
    screen.press("Correct")
    expect(screen.dialog.get_by_role("alert")).to_contain_text("lives")
    screen.fill_in(Lives="2", Gets_a_card="War Hammer", Mistfall="Held by The Knight")
    assert screen.move(lambda: screen.press("Correct")) == {
        "type": "adjust",
        "seat": 0,
        "target": 0,
        "set": {"lives": 2},
        "add_cards": ["war-hammer"],
        "cities": [{"id": "mistfall", "owner": 0, "shrine": False}],
    }
    expect(screen.page.locator(".player").first).to_contain_text("2 lives")

    screen.press("Attack Ashford")
    for _ in range(2):
        screen.page.get_by_role("group", name="to the defence").get_by_label("More").click()
    expect(screen.page.locator(".odds")).to_contain_text("against 7")
    assert screen.confirm()["defence_bonus"] == 2


def test_why_not_gives_every_reason_and_a_remedy_fills_the_form_in(screen):
    screen.scenario(CHAOS, "at-the-gates")
    screen.press("Why not?")
    screen.fill_in(I_would="Build a shrine")
    expect(screen.dialog.locator(".blockers blockquote").first).to_contain_text("CK-8")
    screen.fill_in(I_would="Attack Mistfall")
    expect(screen.dialog).to_contain_text("CK-8.6")
    expect(screen.dialog.locator(".totals h3")).to_have_text(["Attack 6", "Defence 5"])
    screen.press("Close")

    screen.press("Attack Ashford")
    screen.press("What would it take?")
    remedy = screen.dialog.get_by_role("listitem").filter(has_text="Fireball").first
    remedy.get_by_role("button", name="Choose this").click()
    expect(screen.page.locator(".answers .odds")).to_contain_text("Attack 9 against 5")
    assert screen.confirm()["boosts"] == ["fireball"]
