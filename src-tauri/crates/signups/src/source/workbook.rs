//! Workbooks, read cell by cell so that the size that a sheet claims never costs memory.

use std::io::{self, Cursor, Read};
use std::panic::catch_unwind;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::ZipArchive;

use super::{Sheet, check_size, ods};
use crate::ListError::{self, DamagedWorkbook};
use crate::limits;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    // The parsers are other people's, and a damaged file must not take the program down.
    let mut sheets = catch_unwind(|| unpack(bytes)).unwrap_or(Err(DamagedWorkbook))?;
    sheets.retain(|sheet| !sheet.lines.is_empty());
    Ok(sheets)
}

fn unpack(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DamagedWorkbook)?;
    check_unpacked_size(&mut archive)?;
    if archive.index_for_name("xl/workbook.xml").is_some() {
        return xlsx(bytes);
    }
    let mut content = String::new();
    let mut part = archive.by_name("content.xml").map_err(|_| ListError::NotAList)?;
    part.read_to_string(&mut content).map_err(|_| DamagedWorkbook)?;
    ods::sheets(&content)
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

fn xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    let damaged = |_: XlsxError| DamagedWorkbook;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut listed = book.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut sheets = Vec::new();
    for calamine::Sheet { name, visible, .. } in listed {
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut sheet =
            Sheet { name, hidden: visible != SheetVisible::Visible, ..Sheet::default() };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            sheet.put(row.saturating_add(1), column as usize, &text_of(cell.get_value()))?;
        }
        sheets.push(sheet);
        check_size(&sheets)?;
    }
    Ok(sheets)
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::SharedString(text) => text.chars().take(limits::CELL_CHARACTERS).collect(),
        DataRef::DateTime(date) if (1.0..100_000.0).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => Data::from(other.clone()).to_string(),
    }
}
