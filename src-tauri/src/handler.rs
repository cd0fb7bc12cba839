//! Turns the table in `commands.rs` into Tauri's commands.

macro_rules! commands {
    (|$shell:ident| $(
        $(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) -> $answer:ty = $work:expr;
    )*) => {
        // Only the commands' work needs these, and the bindings are made without it.
        use app::backups;
        use language::say;
        use crate::dialogs::FileKind;
        use crate::{faults, paths, quitting};

        $(
            $(#[$doc])*
            #[tauri::command(rename_all = "snake_case")]
            async fn $name(
                app: tauri::AppHandle,
                $($argument: $type),*
            ) -> Result<$answer, app::Failure> {
                crate::shell::work(app, move |#[allow(unused_variables)] $shell| {
                    let answer = $work;
                    Ok(answer)
                })
                .await
            }
        )*

        pub(crate) fn handler() -> impl Fn(tauri::ipc::Invoke) -> bool + Send + Sync {
            tauri::generate_handler![$($name),*]
        }
    };
}
