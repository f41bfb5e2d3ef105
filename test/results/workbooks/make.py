# Writes the workbooks beside it. It needs openpyxl, XlsxWriter and LibreOffice's soffice.
import datetime as dt
import os
import shutil
import subprocess
import tempfile

import openpyxl
import xlsxwriter

os.chdir(os.path.dirname(os.path.abspath(__file__)))
HEADER = ["Name", "Account", "Amount", "Due", "At", "Share", "Hours"]
FORMATS = ["General", "00000", "#,##0.00", "dd/mm/yyyy", "m/d/yy h:mm", "0%", "[h]:mm"]
ROWS = [
    ["Café Müller", 123, 1280.5, dt.date(2027, 3, 14), dt.datetime(2027, 3, 14, 9, 30), 0.15, dt.timedelta(hours=37.5)],
    [123456789012, "00045", 0.1 + 0.2, dt.date(2027, 4, 1), dt.datetime(2027, 4, 1, 0, 0), 1, dt.timedelta(minutes=5)],
]

book = openpyxl.Workbook()
book.active.title = "Notes"
book.active["A1"] = "Read this first"
sheet = book.create_sheet("March")
sheet["A1"] = "Payments for March"
sheet.merge_cells("A1:G1")
for row, values in enumerate([HEADER, *ROWS], 3):
    for column, value in enumerate(values, 1):
        sheet.cell(row, column, value).number_format = FORMATS[column - 1]
sheet["H3"], sheet["H4"] = "Blank", '=IF(1=1,"",1)'
sheet.append(["Total", None, "=SUM(C4:C5)"])
book.save("openpyxl.xlsx")

with tempfile.TemporaryDirectory() as folder:
    subprocess.run(["soffice", "--headless", "--convert-to", "xlsx", "--outdir", folder, "openpyxl.xlsx"], check=True)
    shutil.copy(f"{folder}/openpyxl.xlsx", "libreoffice.xlsx")

with xlsxwriter.Workbook("xlsxwriter.xlsx", {"date_1904": True}) as book:
    sheet = book.add_worksheet()
    for row, values in enumerate([HEADER, *ROWS]):
        for column, value in enumerate(values):
            sheet.write(row, column, value, book.add_format({"num_format": FORMATS[column]}))

with xlsxwriter.Workbook("awkward.xlsx") as book:
    sheets = {name: book.add_worksheet(name) for name in ["Filtered", "Merged", "Error", "Formula", "Odd"]}
    for sheet in sheets.values():
        sheet.write_row(0, 0, ["Name", "Amount", "Remark"])
        sheet.write_column(1, 1, [1, 5, 9])
        if sheet is not sheets["Merged"]:
            sheet.write_column(1, 0, ["Ash", "Birch", "Cedar"])
    sheets["Filtered"].set_row(2, options={"hidden": True})
    sheets["Filtered"].write_formula("C2", "=1/0", value="#DIV/0!")
    sheets["Merged"].merge_range("A2:A4", "Ash")
    sheets["Error"].write_formula("B3", "=NA()", value="#N/A")
    sheets["Formula"].write_formula("B3", "=B2*5")
    sheets["Odd"].write_column("B2", [1234567890123456, 1e-7])
    sheets["Odd"].write("C2", 4915112345678, book.add_format({"num_format": "yyyy-mm-dd"}))
    sheets["Odd"].merge_range("E1:E3", "A note")
