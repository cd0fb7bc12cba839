//! OpenDocument spreadsheets. calamine expands repeated rows and columns before anyone can
//! count them, so that a file of a kilobyte can fill gigabytes; this reader stops at the limits.

use std::ops::Range;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::Sheet;
use crate::ListError::{self, DamagedWorkbook};
use crate::limits;

pub(super) fn sheets(content: &str) -> Result<Vec<Sheet>, ListError> {
    if !content.contains("<office:spreadsheet") {
        return Err(ListError::NotAList);
    }
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut sheets, mut sheet) = (Vec::new(), Sheet::default());
    let (mut next_row, mut rows, mut column, mut is_hidden) = (1_u32, 1, 0_usize, false);
    let mut filled: Vec<(Range<usize>, String)> = Vec::new();
    loop {
        match reader.read_event().map_err(|_| DamagedWorkbook)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    sheet.name = attribute(&tag, "table:name").unwrap_or_default();
                    next_row = 1;
                }
                "table:table-row" => {
                    (rows, column) = (repeats(&tag, "table:number-rows-repeated"), 0);
                    is_hidden = attribute(&tag, "table:visibility").is_some_and(|v| v != "visible");
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let shown = cell_text(&mut reader, tag.name().0)?;
                    let value = attribute(&tag, "office:value");
                    let text = value.or(attribute(&tag, "office:date-value")).unwrap_or(shown);
                    let count = repeats(&tag, "table:number-columns-repeated");
                    let end = column.saturating_add(count as usize);
                    if !text.trim().is_empty() && column < end {
                        if end > limits::COLUMNS {
                            return Err(ListError::TooManyColumns { most: limits::COLUMNS });
                        }
                        filled.push((column..end, text.trim().to_owned()));
                    }
                    column = end;
                }
                _ => {}
            },
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                let end = next_row.saturating_add(rows);
                if !filled.is_empty() && rows as usize > limits::ROWS {
                    return Err(ListError::TooManyRows { most: limits::ROWS });
                }
                for number in (next_row..end).take_while(|_| !filled.is_empty()) {
                    for (columns, text) in &filled {
                        columns.clone().try_for_each(|column| sheet.put(number, column, text))?;
                    }
                    if is_hidden {
                        sheet.hide(number);
                    }
                }
                filled.clear();
                next_row = end;
            }
            Event::End(tag) if tag.name().0 == "table:table" && !sheet.rows.is_empty() => {
                let next = sheet.next();
                sheets.push(std::mem::replace(&mut sheet, next));
            }
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

/// The text up to the end of the cell, without the cell's comment.
fn cell_text(reader: &mut Reader<&[u8]>, cell: &str) -> Result<String, ListError> {
    let mut text = String::new();
    loop {
        match reader.read_event().map_err(|_| DamagedWorkbook)? {
            Event::Text(part) => text.push_str(&part.xml10_content()),
            Event::GeneralRef(entity) => match resolve_xml_entity(entity.as_ref()) {
                Some(part) => text.push_str(part),
                None => text.extend(entity.resolve_char_ref().ok().flatten()),
            },
            Event::Start(tag) => match tag.name().0 {
                "office:annotation" => {
                    reader.read_to_end(tag.name()).map_err(|_| DamagedWorkbook)?;
                }
                "text:p" | "text:line-break" => text.push('\n'),
                "text:s" | "text:tab" => text.push(' '),
                _ => {}
            },
            Event::End(tag) if tag.name().0 == cell => return Ok(text),
            Event::Eof => return Err(DamagedWorkbook),
            _ => {}
        }
    }
}
