"""What can go wrong in print. Plain `lint` reads this file, so it imports nothing heavy."""

from sherlock_tools.core.findings import Rule

_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%s</svg>'
_CARDS = """cards:
  - {id: crumbs, text: Crumbs lead to the basket.}
  - {id: basket, image: pictures/house.svg, relevant: true, """
_FIELDS = _CARDS + "fields: {Owner: Rex}}\nlook: {templates: mine}\n# file: mine/card.html\n"

TEXT_OVERFLOW = Rule(
    "text-overflow",
    "error",
    "Text that does not fit its card or page in any size of type, or is hidden. Found by build and lint --layout.",
    "The words that are cut off may be the ones that solve the case.",
    failing="title: Donaudampfschifffahrtsgesellschaftskapitän",
    passing="title: The Captain of the Danube Steamer",
)
MISSING_GLYPH = Rule(
    "missing-glyph",
    "error",
    "A character that none of the fonts has. Found by build and lint --layout.",
    "It would print as an empty box. This computer's own fonts are never used, so that a case prints alike everywhere.",
    failing="title: The Last 饼",
    passing="title: Το τελευταίο μπισκότο",
)
BROKEN_PICTURE = Rule(
    "broken-picture",
    "error",
    "A picture that is damaged, too complex, or in a format that cannot be printed. Found by build and lint --layout.",
    "The card would print with a hole where its evidence should be.",
    failing="cover: dot.svg\n# file: dot.svg\n" + _SVG % '<circle r="4">',
    passing="cover: dot.svg\n# file: dot.svg\n" + _SVG % '<circle r="4"/>',
)
SVG_FEATURE = Rule(
    "svg-feature",
    "warning",
    "Animation, flowed text, HTML or newer CSS in an SVG picture. Found by build and lint --layout.",
    "The renderer lacks these, so the picture will not look as it does in your drawing program.",
    failing="cover: dot.svg\n# file: dot.svg\n" + _SVG % '<text y="7" style="text-shadow: 1px 1px red">A</text>',
    passing="cover: dot.svg\n# file: dot.svg\n" + _SVG % '<text y="7" filter="drop-shadow(1 1 0 red)">A</text>',
)
PICTURE_CROPPED = Rule(
    "picture-cropped",
    "warning",
    "A picture that loses more than a sixth of itself to fill its card. Found by build and lint --layout.",
    "What is cut off may be the evidence.",
    failing=_CARDS + "fill: true}",
    passing=_CARDS + "fill: true, landscape: true}",
)
LOW_CONTRAST = Rule(
    "low-contrast",
    "warning",
    "Ink or headings that are too close in tone to the paper. Found by build and lint --layout.",
    "Players could not read the cards.",
    failing='look: {colors: {paper: "#1a1a1a"}}',
    passing='look: {colors: {paper: "#1a1a1a", ink: "#f0f0f0"}}',
)
BROKEN_FONT = Rule(
    "broken-font",
    "error",
    "A damaged font, or one that cannot print, like most colour emoji fonts. Found by build and lint --layout.",
    "Another font would take its place without a word.",
    failing="look: {fonts: {text: quill.ttf}}\n# file: quill.ttf\nThis is no font.",
    passing="look: {theme: medieval}",
)
NO_BOLD_FONT = Rule(
    "no-bold-font",
    "warning",
    "Shareable words that should be bold, in a font that has no bold. Found by build and lint --layout.",
    "Players could not tell what they may read aloud. So they are underlined instead, and the rulebook says so.",
    failing="look: {fonts: {text: fonts/plain.ttf}}",
    passing="look: {fonts: {text: fonts/plain.ttf}}\nrules: {min_discards: 0, shareable_style: underline}",
)
STYLE_IGNORED = Rule(
    "style-ignored",
    "warning",
    "CSS that the renderer does not understand. Found by build and lint --layout.",
    "It is skipped, so the print will not look as you meant.",
    failing="look: {css: my.css}\n# file: my.css\n.title { colour: red }",
    passing="look: {css: my.css}\n# file: my.css\n.title { color: red }",
)
BROKEN_TEMPLATE = Rule(
    "broken-template",
    "error",
    "A template of the case that fails, or asks for what it may not have. Found by build and lint --layout.",
    "Templates run in a sandbox, and those for players are never told a tag or an answer.",
    failing="look: {templates: mine}\n# file: mine/back.html\n{{ card.relevant }}",
    passing='look: {templates: mine}\n# file: mine/back.html\n<div class="card">{{ card.number }}</div>',
)
TEMPLATE_OMITS_PART = Rule(
    "template-omits-part",
    "warning",
    "A template that leaves out fields, a speaker, a picture, a slice or a credit. Found by build and lint --layout.",
    "The card would print without a part of its evidence.",
    failing=_FIELDS + "{{ card.text }}",
    passing=_FIELDS + "{% for each in card.fields %}{{ each.label }}: {{ each.text }}{% endfor %} {{ card.text }}",
)
CANNOT_PRINT = Rule(
    "cannot-print",
    "error",
    "No Pango, a draft to export, or styles or pictures that stop the renderer. Found by build and lint --layout.",
    "A build must end, with either the right pages or a reason.",
    failing='look: {css: my.css}\n# file: my.css\n@import "my.css";',
    passing='look: {css: my.css}\n# file: my.css\n@import "more.css";\n# file: more.css\n.title { color: red }',
)
MISSING_WORDING = Rule(
    "missing-wording",
    "warning",
    "A language in which the rulebook and the printed labels are not written, or only in part.",
    "They would print in English, in the middle of a case in another language.",
    failing="language: fi",
    passing="language: es",
)
BROKEN_WORDING = Rule(
    "broken-wording",
    "error",
    "A phrase in the case's own wording file that has an unknown name, or other {placeholders} than it should.",
    "The rulebook takes every number from the rules of play. A phrase without its placeholder could disagree.",
    failing="language: en\n# file: wording/en.yaml\nscore_right: Each right answer earns 5 points.",
    passing="language: en\n# file: wording/en.yaml\nscore_right: Each right answer earns {points|star|stars}.",
)
