import os

from nicegui import ui

import store

COLUMNS = [
    {"name": "code", "label": "Code", "field": "code"},
    {"name": "title", "label": "Title", "field": "title"},
    {"name": "teacher", "label": "Teacher", "field": "teacher"},
    {"name": "action", "label": ""},
]


@ui.page("/")
def index():
    def refresh():
        table.rows = store.find(search.value)

    def save():
        if not all([field.validate() for field in (code, title, teacher)]):
            return
        if not store.save({"code": code.value, "title": title.value, "teacher": teacher.value}):
            ui.notify(f"Course code {code.value} already exists", type="negative")
            return
        ui.notify(f"Saved {title.value}", type="positive")
        editor.close()
        refresh()

    def new():
        for field in (code, title, teacher):
            field.value = ""
            field.error = None
        editor.open()

    async def delete(event):
        if await confirmation == "Yes" and store.remove(event.args):
            ui.notify(f"Deleted {event.args}")
            refresh()

    with ui.header():
        ui.label("Millbrook evening school").classes("text-h6")

    with ui.row().classes("items-center"):
        search = ui.input("Search", on_change=refresh).props("debounce=300")
        ui.button("New course", icon="add", on_click=new)

    table = ui.table(title="Courses", columns=COLUMNS, column_defaults={"align": "left"}, rows=store.find(), row_key="code")
    with table.props("dense").add_slot("body-cell-action"), table.cell("action"):
        button = ui.button("Delete", color="negative").props("flat dense")
        button.on("click", delete, js_handler="() => emit(props.row.code)")

    with ui.dialog() as editor, ui.card():
        required = {"Required": bool}
        code = ui.input("Course code", validation=required)
        title = ui.input("Title", validation=required)
        teacher = ui.input("Teacher", validation=required)
        with ui.row():
            ui.button("Save", on_click=save)
            ui.button("Cancel", on_click=editor.close).props("flat")

    with ui.dialog() as confirmation, ui.card():
        ui.label("Are you sure?")
        with ui.row():
            ui.button("Yes", on_click=lambda: confirmation.submit("Yes"))
            ui.button("No", on_click=lambda: confirmation.submit("No"))


ui.run(host="127.0.0.1", port=int(os.environ["PORT"]), title="Millbrook evening school", reload=False, show=False)
