"""All that a page can do to a case, by the name that it sends. Undo, restoring and fixes are the editor's."""

from collections.abc import Callable

from sherlock_tools.core.findings import KeyPath
from sherlock_tools.edit.convert import convert
from sherlock_tools.studio.actions import art, bringing_in, evidence, lists, names, proof, story, values
from sherlock_tools.studio.change import (
    Done,
)
from sherlock_tools.studio.manuscript import Manuscript

# It takes the manuscript, the change's key as the files have it now, and its own parameters.
# It only edits: the editor writes, and notes it for undo.
Action = Callable[..., Done]


def _convert(manuscript: Manuscript, key: KeyPath) -> Done:
    convert(manuscript.edit, "yaml")
    return Done("Moved the cards into the case")


ACTIONS: dict[str, Action] = {
    "set": values.set_value,
    "picture": values.set_picture,
    "portrait": art.set_portrait,
    "icon": art.set_icon,
    "plan": art.set_plan,
    "add": lists.add,
    "copy": lists.copy,
    "put-back": lists.put_back,
    "move": lists.move,
    "shuffle": lists.shuffle,
    "delete": lists.delete,
    "add-option": lists.add_option,
    "move-option": lists.move_option,
    "delete-option": lists.delete_option,
    "prove": proof.prove,
    "answer": proof.set_answer,
    "quote": proof.quote,
    "unquote": proof.unquote,
    "mislead": proof.mislead,
    "add-field": evidence.add_field,
    "relabel": evidence.relabel,
    "move-field": evidence.move_field,
    "delete-field": evidence.delete_field,
    "add-picture": evidence.add_picture,
    "describe-each": evidence.describe_each,
    "remove-picture": evidence.remove_picture,
    "add-part": story.add_part,
    "uses": story.show_uses,
    "delete-part": story.delete_part,
    "add-claim": story.add_claim,
    "manner": story.set_manner,
    "delete-claim": story.delete_claim,
    "remove-distance": story.remove_distance,
    "suspect": story.set_suspect,
    "show-name": names.show_name,
    "change-name": names.change_name,
    "rename-part": names.rename_part,
    "convert": _convert,
    "import": bringing_in.import_file,
    "restore-card": bringing_in.restore_card,
}
