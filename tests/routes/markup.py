"""A page's elements, links and forms."""

from collections import Counter
from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Form:
    attributes: dict
    controls: list = field(default_factory=list)  # each one's attributes; an option is a radio
    buttons: list = field(default_factory=list)

    @property
    def ways_to_send(self):
        """Its buttons, and the preview that a script asks for as the form is filled in."""
        url = self.attributes.get("data-preview")
        return (self.buttons or [{}]) + ([{"formaction": url, "formmethod": "get"}] if url else [])

    @property
    def has_blanks(self):
        return any(control.get("type") != "hidden" for control in self.controls)

    @property
    def shape(self):
        """With a few repeats, so that a form that grows by one name a step gets somewhere."""
        names = Counter(control["name"].rstrip("0123456789") for control in self.controls)
        return frozenset((name, min(count, 3)) for name, count in names.items())


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.forms = [], []
        self._form = self._select = self._textarea = None
        self._elsewhere = []
        self.feed(html)
        for tag, attributes in self._elsewhere:
            for form in self.forms:
                if form.attributes.get("id") == attributes["form"]:
                    self._add(form, tag, attributes)

    @property
    def links(self):
        return [attributes["href"] for _, attributes in self.elements if "href" in attributes] + [
            attributes["src"] for _, attributes in self.elements if "src" in attributes
        ]

    def handle_starttag(self, tag, attrs):
        attributes = {name: value or "" for name, value in attrs}
        self.elements.append((tag, attributes))
        if tag == "form":
            self._form = Form(attributes)
            self.forms.append(self._form)
        elif "form" in attributes:
            self._elsewhere.append((tag, attributes))
        elif self._form:
            self._add(self._form, tag, attributes)

    def handle_data(self, data):
        if self._textarea:
            self._textarea["value"] = data

    def handle_endtag(self, tag):
        self._textarea = None
        if tag == "form":
            self._form = None

    def _add(self, form, tag, attributes):
        if tag == "button" and attributes.get("type", "submit") == "submit":
            form.buttons.append(attributes)
        elif tag == "select":
            self._select = attributes.get("name")
        elif tag == "option" and self._select:
            chosen = {"checked": ""} if "selected" in attributes else {}
            form.controls.append(attributes | {"type": "radio", "name": self._select} | chosen)
        elif tag in ("input", "textarea") and "name" in attributes:
            form.controls.append(attributes)
            self._textarea = attributes if tag == "textarea" else None
