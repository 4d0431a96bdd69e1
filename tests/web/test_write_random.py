"""A seeded writer in a hurry. After each run the page, the files and a simple model agree."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.conftest import sherlock
from tests.web.writers import card, field, jar, move_to, paste, read, saved, slow_replies, tab, visit

pytestmark = [pytest.mark.browser, pytest.mark.pdf]

CASE = """\
format: 1
title: The jar
draft: true
cards: [{text: One.}, {text: Two.}, {text: Three.}, {text: Four.}, {text: Five.}]
questions: [{id: who, text: Who?, options: [Ann, Bob, Cy]}]
"""
WORDS = ["no", "a: b", "it's", "7", "=1", "ñu", "x # y"]
STEPS = 22


class Writer:
    """`cards` and `options` are the model: the markup that the files should hold."""

    def __init__(self, seed, pages):
        self.random, self.pages, self.page = Random(seed), pages, pages[0]
        self.cards, self.options = ["One.", "Two.", "Three.", "Four.", "Five."], ["Ann", "Bob", "Cy"]

    def keys(self, words):
        self.page.keyboard.type(words, delay=self.random.choice([0, 160, 240]))
        return words

    def some_card(self, first=0):
        tab(self.page, "Cards")
        at = self.random.randrange(first, len(self.cards))
        return at, card(self.page, at + 1)

    def type(self):
        at, _ = self.some_card()
        self.cards[at] += self.keys(f" {self.random.choice(WORDS)}")

    def paste(self):
        at, area = self.some_card()
        self.keys(" ")
        paste(area, "big, red.", "<p><b>big</b>, red.</p>")
        self.cards[at] += " **big**, red."

    def type_and_reload(self):
        saved(self.page)
        self.type()
        self.page.reload()
        self.agree()

    def add(self):
        at, _ = self.some_card()
        self.page.get_by_role("button", name="Add after").dblclick()
        self.cards.insert(at + 1, self.keys(self.random.choice(WORDS)))

    def delete(self):
        if len(self.cards) > 3:
            at, _ = self.some_card(1)
            self.page.get_by_role("button", name="Delete", exact=True).dblclick(delay=self.random.choice([0, 120]))
            if self.random.random() < 0.5:
                self.page.keyboard.press("ControlOrMeta+z")
            else:
                del self.cards[at]
            self.agree()

    def move(self):
        at, _ = self.some_card(2)
        move_to(self.page, at)
        self.cards.insert(at - 1, self.cards.pop(at))
        self.agree()

    def undo_and_redo(self):
        self.type()
        for keys in ("ControlOrMeta+z", "ControlOrMeta+Shift+z"):
            self.page.keyboard.press(keys)
        self.agree()

    def change_options(self):
        tab(self.page, "Questions")
        last = "ABCDEFGH"[len(self.options) - 1]
        if len(self.options) > 3:
            self.page.get_by_role("button", name="Delete option B").dblclick()
            del self.options[1]
            saved(self.page)
        else:
            field(self.page, f"Option {last}").press("Enter")
            self.options.append(self.keys(self.random.choice(WORDS)))

    def type_in_both_tabs(self):
        self.agree()
        self.page = self.pages[self.page is self.pages[0]]
        self.agree()
        for page, at in zip(self.pages, self.random.sample(range(len(self.cards)), 2), strict=True):
            card(page, at + 1)
            page.keyboard.type(" too")
            self.cards[at] += " too"
        for page in self.pages:
            saved(page)
        self.agree()

    def agree(self):
        saved(self.page)
        tab(self.page, "Questions")
        expect(self.page.locator(".option .rich")).to_have_text(self.options)
        tab(self.page, "Cards")
        self.page.get_by_role("radio", name="List").check()
        expect(self.page.locator(".says > span")).to_have_text([text.replace("**", "") for text in self.cards])
        self.page.get_by_role("radio", name="Cards").check()


@pytest.mark.parametrize(("seed", "form", "delay"), [(1, "yaml", 0), (2, "yaml", 250), (3, "csv", 100), (4, "xlsx", 0)])
def test_the_page_the_files_and_a_model_agree(page, browser, write, seed, form, delay):
    path = jar(CASE)
    assert form == "yaml" or sherlock("edit", "convert", path, "--to", form).status == 0
    running = write(path)
    with browser.new_page(viewport=page.viewport_size) as other:
        for each in (page, other):
            slow_replies(each, delay)
            visit(each, running)
        writer = Writer(seed, (page, other))
        ways = [writer.type, writer.paste, writer.type_and_reload, writer.add, writer.delete, writer.move]
        ways += [writer.undo_and_redo, writer.change_options, writer.type_in_both_tabs]
        for way in writer.random.sample(ways * 3, STEPS):
            way()
        saved(writer.page)
        for each in (page, other):
            writer.page = each
            writer.agree()
            expect(each.locator("#alarms")).to_be_empty()
    case = read(path)
    assert ([each.text for each in case.deck], case.questions[0].options) == (writer.cards, writer.options)
