//! Every call that the UI can make to the shell, with its arguments, its answer and its work. All
//! changes to a tournament go through `execute`, and are listed in the `app` crate's `change.rs`.
//!
//! The work runs off the UI thread, and an error in it reaches the UI as a `Failure`. `handler.rs`
//! makes Tauri's commands of this table, and `examples/bindings.rs` the UI's types, so each has a
//! `commands!` of its own.

use std::net::Ipv4Addr;
use std::path::PathBuf;

use app::backups::{BackupView, DeletionView, LossView};
use app::club::{ClubChange, ClubChoice, ClubOutcome, ClubTable, EarlierList, SeriesChoice};
use app::erase::{ErasureView, Whom};
use app::paper::{
    Clipping, Export, ExportFormat, PicturePart, PicturePreview, Preview, Printers, Selection,
    SheetRequest,
};
use app::{Again, Answer, Command, LastTime, Query, Seen};
use chrono::NaiveDate;
use tournament::season::EarlierWin;
use views::club::{PersonView, SeriesView};

use crate::protocol::{
    ClubState, Delivery, Done, HelpersState, NewTournament, PhonesState, Preferences, Projection,
    ProjectorState, RecentFile, ShellState,
};

commands! {
    |shell|
    accept_file(file: PathBuf) -> () = shell.accept_file(&file)?;
    /// The folder that gets every backup, and the second place if there is one.
    backup_places() -> (PathBuf, Option<PathBuf>) = (backups::folder(), backups::second_place());
    choose_second_place() -> () = shell.choose_second_place()?;
    continue_in_copy() -> Option<PathBuf> = shell.continue_in_copy()?;
    /// Tells what deleting the open tournament would take or, `for_good`, closes and deletes it.
    delete_tournament(for_good: bool) -> DeletionView = shell.delete_tournament(for_good)?;
    drop_second_place() -> () = backups::set_second_place(None)?;
    list_backups(file: Option<PathBuf>) -> Vec<BackupView> =
        backups::list(file.as_deref(), shell.language());
    restore_backup(backup: PathBuf, file: PathBuf) -> Option<PathBuf> =
        shell.restore_backup(&backup, &file)?;
    restore_warning(backup: PathBuf, file: PathBuf) -> Option<LossView> =
        backups::warning(&backup, &file, shell.language())?;
    save_copy() -> Option<PathBuf> = shell.save_copy()?;

    add_club_folder() -> () = shell.add_club_folder();
    club_person(person: String) -> PersonView = shell.club_person(&person)?;
    club_state(choice: ClubChoice) -> ClubState = shell.club_state(choice)?;
    change_club(change: ClubChange) -> ClubOutcome = shell.change_club(change)?;
    /// The change that makes the person with the key `from` the one with the key `to`.
    club_joining(from: String, to: String) -> ClubChange = shell.club_joining(&from, &to)?;
    copy_club_table(table: ClubTable, whole_names: bool) -> Clipping =
        shell.club_paper(&table, Some(ExportFormat::Html), whole_names)?.clipping()?;
    /// Lists what erasing the name would touch or, `for_good`, erases it.
    erase_name(whom: Whom, for_good: bool) -> ErasureView = shell.erase_name(&whom, for_good)?;
    read_earlier_winners(text: String, event: String, file: PathBuf, replaced: Vec<EarlierWin>) -> EarlierList =
        EarlierList::read(&app::import::List::Text(text), &event, &file, &replaced, shell.language())?;
    read_club_people() -> () = shell.read_club_people()?;
    preview_club_table(table: ClubTable, first: usize, count: usize) -> Preview =
        Preview::of(&shell.club_paper(&table, None, true)?.lay_out(), first, count, shell.language());
    print_club_table(table: ClubTable, printer: Option<String>) -> Delivery =
        shell.print(shell.club_paper(&table, None, true)?.lay_out(), printer.as_deref())?;
    project_series(choice: SeriesChoice) -> () =
        shell.update_club(|status| status.projected = choice);
    projected_series() -> SeriesView = shell.projected_series()?;
    remove_club_folder(folder: PathBuf) -> () =
        shell.update_club(|status| status.memory.club_folders.retain(|known| *known != folder));
    save_club_table(table: ClubTable, format: Option<ExportFormat>, whole_names: bool)
        -> Option<Delivery> = shell.save_club_table(&table, format, whole_names)?;

    choose_earlier() -> Option<PathBuf> =
        shell.pick_file(&say!(shell, "again-choose"), FileKind::Tournament);
    choose_folder() -> Option<PathBuf> = shell.pick_folder(&say!(shell, "file-choose-folder"));
    close_tournament() -> () = shell.replace_session(None);
    create_again(again: Again, folder: PathBuf) -> () =
        shell.create(folder, &again.name, |path| app::Session::create_again(path, &again))?;
    create_tournament(form: NewTournament) -> () = shell.create_tournament(form)?;
    dismiss_refusal() -> () = shell.update(|status| status.refused = None);
    /// The club's latest tournaments, the likeliest to start from first.
    earlier_tournaments() -> Vec<RecentFile> = shell.earlier_tournaments()?;
    forget_recent(path: PathBuf) -> () = shell.update(|status| status.memory.forget(&path));
    last_time(like: PathBuf, date: Option<NaiveDate>) -> LastTime =
        LastTime::read(&like, date, shell.language())?;
    move_to_usual_folder() -> PathBuf = shell.move_to_usual_folder()?;
    open_example() -> () = shell.open_example(paths::EXAMPLE, app::Session::create_example)?;
    open_junior_example() -> () =
        shell.open_example(paths::JUNIOR_EXAMPLE, app::Session::create_junior_example)?;
    open_tournament(path: Option<PathBuf>) -> () = shell.open_or_ask(path);

    choose_list() -> Option<PathBuf> =
        shell.pick_file(&say!(shell, "import-dialog-title"), FileKind::List);

    find_printers() -> Printers = Printers::find().unwrap_or_default();
    pick_logo() -> Option<PathBuf> =
        shell.pick_file(&say!(shell, "paper-choose-logo"), FileKind::Logo);
    preview_picture(selection: Selection) -> PicturePreview =
        PicturePreview::of(&shell.picture(&selection)?, shell.language())?;
    preview_sheet(request: SheetRequest, first: usize, count: usize) -> Preview =
        Preview::of(&shell.lay_out(request)?, first, count, shell.language());
    print_sheet(request: SheetRequest, printer: Option<String>) -> Delivery =
        shell.print(shell.lay_out(request)?, printer.as_deref())?;
    view_sheet(request: SheetRequest) -> Delivery = shell.view(&shell.lay_out(request)?)?;
    save_export(table: Export, format: ExportFormat, selection: Selection) -> Option<String> =
        shell.save_export(table, format, &selection)?;
    save_picture(selection: Selection, part: PicturePart) -> Option<String> =
        shell.save_picture(&selection, part)?;
    save_sheet(request: SheetRequest) -> Option<Delivery> = shell.save_sheet(request)?;

    end_helper(id: String) -> () = shell.shared.change(|session| Ok(session.helpers().end(&id)?))?;
    /// Lets phones join as helpers, for some minutes from each call.
    invite_helpers() -> HelpersState = shell.invite_helpers()?;
    phones_state() -> PhonesState = shell.phones_state();
    serve_phones(address: Ipv4Addr, port: u16) -> () = shell.serve_phones(address, port)?;
    stop_phones() -> () = shell.stop_phones();

    close_projector() -> () = shell.close_projector()?;
    open_projector(display: Option<usize>) -> () = shell.open_projector(display)?;
    projector_state() -> ProjectorState = shell.projector_state();
    /// The link as an SVG picture.
    qr_code(link: String) -> String = hall::qr_code(&link);
    set_projection(projection: Projection) -> () = shell.set_projection(projection);

    delay_quit() -> () = quitting::delay(&shell.app);
    quit() -> () = shell.app.exit(0);
    ask(query: Query) -> Answer = shell.ask(query)?;
    execute(command: Command, seen: Option<Seen>) -> Done = shell.execute(command, seen)?;
    report_fault(text: String) -> () = faults::report(&text);
    set_preferences(preferences: Preferences) -> () =
        shell.update(|status| status.memory.preferences = preferences);
    shell_state() -> ShellState = shell.state_after_launch();
}
