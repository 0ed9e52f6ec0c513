package sheet

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"
)

// ods returns a spreadsheet with those sheets. The style "hidden" hides one.
func ods(sheets string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	must(must(archive.Create(odsContent)).Write([]byte(`<?xml version="1.0" encoding="UTF-8"?>
<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x" xmlns:style="s"><office:automatic-styles>
<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>
</office:automatic-styles><office:body><office:spreadsheet>` + sheets + `</office:spreadsheet></office:body></office:document-content>`)))
	if err := archive.Close(); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func TestODS(t *testing.T) {
	table := must(Parse("f", ods(`
<table:table table:style-name="hidden"><table:table-row><table:table-cell><text:p>Caché</text:p></table:table-cell></table:table-row></table:table>
<table:table><table:table-column table:number-columns-repeated="16384"/>
<table:table-header-rows><table:table-row>
	<table:table-cell table:number-columns-spanned="2"><office:annotation><text:p>Vu</text:p></office:annotation><text:p>Nom</text:p></table:table-cell>
	<table:covered-table-cell><text:p>Couvert</text:p></table:covered-table-cell>
	<table:table-cell><text:p>a<text:s text:c="2"/><text:span>b</text:span><text:tab/>c</text:p><text:p>d</text:p></table:table-cell>
	<table:table-cell table:number-columns-repeated="16381"/>
</table:table-row></table:table-header-rows>
<table:table-row table:number-rows-repeated="3"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
<table:table-row-group><table:table-row table:number-rows-repeated="2">
	<table:table-cell table:number-columns-repeated="2" office:value-type="float" office:value="7.5"><text:p>8</text:p></table:table-cell>
	<table:table-cell office:value-type="date" office:date-value="2026-05-07"><text:p>7.5</text:p></table:table-cell>
	<table:table-cell office:value-type="percentage" office:value="-0.125"><text:p>-13 %</text:p></table:table-cell>
	<table:table-cell office:value-type="float" office:value="7"><text:p>007</text:p></table:table-cell>
</table:table-row></table:table-row-group>
<table:table-row table:number-rows-repeated="1048570"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
</table:table>`)))
	const numbers = "7.5|7.5|2026-05-07|-12.5%|007"
	if got, want := joined(table.Rows), []string{"Nom||a  b\tc\nd", numbers, numbers}; !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	if table.Rows[2].Number != 6 || table.Sheets != 2 {
		t.Errorf("the last row is number %d, and there are %d sheets", table.Rows[2].Number, table.Sheets)
	}
}

func TestODSThatCannotBeRead(t *testing.T) {
	sheet := func(rows, columns, text string) string {
		return `<table:table><table:table-row table:number-rows-repeated="` + rows + `"><table:table-cell table:number-columns-repeated="` + columns +
			`"><text:p>` + text + `</text:p></table:table-cell></table:table-row></table:table>`
	}
	for sheets, want := range map[string]string{
		sheet("1000000", "1000", "x"):                    "holds more than 128 MB",
		sheet("1", "99999999999999999999", "x"):          "holds more than 128 MB",
		sheet("1", "1", `<text:s text:c="200000000"/>x`): "holds more than 128 MB",
		"<table:table>": "cannot be read as",
		"":              "cannot be read as",
	} {
		if _, err := Parse("f", ods(sheets)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", sheets, err, want)
		}
	}
}
