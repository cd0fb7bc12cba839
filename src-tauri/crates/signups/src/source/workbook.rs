//! Zip archives: workbooks, read cell by cell so that the size that a sheet claims never costs
//! memory, and the zipped CSV that a form downloads.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::panic::catch_unwind;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use quick_xml::events::Event::{Empty, Eof, Start};
use zip::ZipArchive;

use super::{Sheet, Source, ods};
use crate::ListError::{self, DamagedWorkbook};
use crate::limits;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn open(bytes: &[u8], encoding: Option<&str>) -> Result<Source, ListError> {
    // The parsers are other people's, and a damaged file must not take the program down.
    catch_unwind(|| unpack(bytes, encoding)).unwrap_or(Err(DamagedWorkbook))
}

fn unpack(bytes: &[u8], encoding: Option<&str>) -> Result<Source, ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DamagedWorkbook)?;
    check_unpacked_size(&mut archive)?;
    let has = |name| archive.index_for_name(name).is_some();
    let mut sheets = if has("xl/workbook.xml") {
        xlsx(bytes, &mut archive)?
    } else if has("content.xml") {
        let part = archive.by_name("content.xml").map_err(|_| DamagedWorkbook)?;
        ods::sheets(&io::read_to_string(part).map_err(|_| DamagedWorkbook)?)?
    } else {
        return super::text(&only_list(&mut archive)?, encoding);
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(Source::Workbook(sheets))
}

fn only_list(archive: &mut Archive) -> Result<Vec<u8>, ListError> {
    // A Mac's archive has a hidden companion for each file.
    let is_list = |name: &String| {
        let name = name.rsplit('/').next().unwrap_or_default().to_lowercase();
        !name.starts_with('.') && (name.ends_with(".csv") || name.ends_with(".tsv"))
    };
    let names = archive.file_names().flatten().map(String::from);
    let files: Vec<_> = names.filter(is_list).take(10).collect();
    let part = match &files[..] {
        [] => return Err(ListError::NotAList),
        [name] => archive.by_name(name).map_err(|_| DamagedWorkbook)?,
        _ => return Err(ListError::SeveralLists { files }),
    };
    let mut bytes = Vec::new();
    part.take(limits::BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|_| DamagedWorkbook)?;
    if bytes.len() > limits::BYTES { Err(limits::TOO_LARGE) } else { Ok(bytes) }
}

/// The declared size refuses an honest file at once; unpacking catches one that understates it.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), ListError> {
    let too_large = ListError::UnpacksTooLarge { megabytes: limits::UNPACKED_MEGABYTES };
    if archive.decompressed_size().is_some_and(|size| size > limits::UNPACKED_BYTES.into()) {
        return Err(too_large);
    }
    let mut left = limits::UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| DamagedWorkbook)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink());
        left = left.checked_sub(size.map_err(|_| DamagedWorkbook)?).ok_or(too_large.clone())?;
    }
    Ok(())
}

fn xlsx(bytes: &[u8], archive: &mut Archive) -> Result<Vec<Sheet>, ListError> {
    let damaged = |_: XlsxError| DamagedWorkbook;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut listed = book.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut sheets = Vec::new();
    let ids = tags(archive, "xl/workbook.xml", "sheet", ["name", "r:id"]);
    let paths = tags(archive, "xl/_rels/workbook.xml.rels", "Relationship", ["Id", "Target"]);
    for calamine::Sheet { name, visible, .. } in listed {
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        let blank = sheets.last().map(Sheet::next).unwrap_or_default();
        let mut sheet = Sheet { name, hidden: visible != SheetVisible::Visible, ..blank };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            sheet.put(row.saturating_add(1), column as usize, &text_of(cell.get_value()))?;
        }
        // calamine does not tell which rows are hidden.
        let path = ids.get(&sheet.name).and_then(|id| paths.get(id)).map_or("", String::as_str);
        let path = path.strip_prefix('/').map_or_else(|| format!("xl/{path}"), str::to_owned);
        let hidden = tags(archive, &path, "row", ["r", "hidden"]).into_iter();
        let hidden = hidden.filter(|(_, hidden)| hidden == "1" || hidden == "true");
        hidden.filter_map(|(row, _)| row.parse().ok()).for_each(|row| sheet.hide(row));
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// One attribute by another, for each tag of a name in a part of the archive that has them both.
fn tags(archive: &mut Archive, part: &str, name: &str, keys: [&str; 2]) -> HashMap<String, String> {
    let (mut found, mut buffer) = (HashMap::new(), Vec::new());
    let Ok(part) = archive.by_name(part) else { return found };
    let mut reader = quick_xml::Reader::from_reader(io::BufReader::new(part));
    while let Some(event) = reader.read_event_into(&mut buffer).ok().filter(|own| *own != Eof) {
        if let Start(tag) | Empty(tag) = event
            && tag.local_name().as_ref() == name
        {
            found.extend(ods::attribute(&tag, keys[0]).zip(ods::attribute(&tag, keys[1])));
        }
        buffer.clear();
    }
    found
}

fn text_of<'a>(value: &DataRef<'a>) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => Cow::Borrowed(text),
        DataRef::DateTime(date) if (1.0..100_000.0).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}").into()
        }
        other => Data::from(other.clone()).to_string().into(),
    }
}
