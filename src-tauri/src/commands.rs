//! Every command that the UI can call, with its arguments and its answer.
//!
//! A line names a function that takes the `Shell` and those arguments, and gives the answer or a
//! `Failure`. It runs off the UI thread. `handler.rs` makes Tauri's commands of this table, and
//! `examples/bindings.rs` the UI's types, so each has a `commands!` of its own.

use std::net::Ipv4Addr;
use std::path::PathBuf;

use app::backups::{BackupView, LossView};
use app::club::{ClubTable, Correction, SeriesChoice};
use app::paper::{
    Export, ExportFormat, PicturePart, PicturePreview, Preview, Printers, Selection, SheetRequest,
};
use app::{Again, Answer, Command, LastTime, Query, Seen};
use chrono::NaiveDate;
use views::club::{KnownPerson, PersonView, SeriesView};

use crate::protocol::{
    ClubState, Delivery, Done, NewTournament, PhonesState, Preferences, Projection, ProjectorState,
    ShellState,
};

commands! {
    backups::accept_file(file: PathBuf) -> ();
    backups::backup_places() -> (PathBuf, Option<PathBuf>);
    backups::choose_second_place() -> ();
    backups::continue_in_copy() -> Option<PathBuf>;
    backups::drop_second_place() -> ();
    backups::list_backups(file: Option<PathBuf>) -> Vec<BackupView>;
    backups::restore_backup(backup: PathBuf, file: PathBuf) -> Option<PathBuf>;
    backups::restore_warning(backup: PathBuf, file: PathBuf) -> Option<LossView>;
    backups::save_copy() -> Option<PathBuf>;

    club::add_club_folder() -> ();
    club::club_person(person: String) -> PersonView;
    club::club_state(choice: SeriesChoice) -> ClubState;
    club::correct_spelling(correction: Correction, undo: bool) -> ();
    club::known_people() -> Vec<KnownPerson>;
    club::preview_club_table(table: ClubTable, first: usize, count: usize) -> Preview;
    club::print_club_table(table: ClubTable, printer: Option<String>) -> Delivery;
    club::project_series(choice: SeriesChoice) -> ();
    club::projected_series() -> SeriesView;
    club::remove_club_folder(folder: PathBuf) -> ();
    club::save_club_table(table: ClubTable, format: Option<ExportFormat>, whole_names: bool) -> Option<Delivery>;
    club::tell_apart(correction: Correction, undo: bool) -> ();

    files::choose_earlier() -> Option<PathBuf>;
    files::choose_folder() -> Option<PathBuf>;
    files::close_tournament() -> ();
    files::create_again(again: Again, folder: PathBuf) -> ();
    files::create_tournament(form: NewTournament) -> ();
    files::dismiss_refusal() -> ();
    files::forget_recent(path: PathBuf) -> ();
    files::last_time(like: PathBuf, date: Option<NaiveDate>) -> LastTime;
    files::move_to_usual_folder() -> PathBuf;
    files::open_example() -> ();
    files::open_junior_example() -> ();
    files::open_tournament(path: Option<PathBuf>) -> ();

    lists::choose_list() -> Option<PathBuf>;

    paper::find_printers() -> Printers;
    paper::pick_logo() -> Option<PathBuf>;
    paper::preview_picture(selection: Selection) -> PicturePreview;
    paper::preview_sheet(request: SheetRequest, first: usize, count: usize) -> Preview;
    paper::print_sheet(request: SheetRequest, printer: Option<String>) -> Delivery;
    paper::view_sheet(request: SheetRequest) -> Delivery;
    paper::save_export(table: Export, format: ExportFormat, selection: Selection) -> Option<String>;
    paper::save_picture(selection: Selection, part: PicturePart) -> Option<String>;
    paper::save_sheet(request: SheetRequest) -> Option<Delivery>;

    phones::phones_state() -> PhonesState;
    phones::serve_phones(address: Ipv4Addr, port: u16) -> ();
    phones::stop_phones() -> ();

    projector::close_projector() -> ();
    projector::open_projector(display: Option<usize>) -> ();
    projector::projector_state() -> ProjectorState;
    projector::qr_code(link: String) -> String;
    projector::set_projection(projection: Projection) -> ();

    session::delay_quit() -> ();
    session::quit() -> ();
    session::ask(query: Query) -> Answer;
    session::execute(command: Command, seen: Option<Seen>) -> Done;
    session::report_fault(text: String) -> ();
    session::set_preferences(preferences: Preferences) -> ();
    session::shell_state() -> ShellState;
}
