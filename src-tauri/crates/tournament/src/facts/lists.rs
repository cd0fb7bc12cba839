//! What a tournament remembers of the sign-up lists that it has imported, so that a newer copy is
//! read the same way and brings back nothing that the arbiter has since changed or removed.

use super::PlayerForm;
use crate::values::Money;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportedLists {
    /// The players of each sign-up, with the name, club and birth year that its list had.
    pub sign_ups: Vec<Vec<PlayerForm>>,
    /// The columns of each list for which the user chose a meaning, the latest list last.
    pub layouts: Vec<Vec<ImportedColumn>>,
    /// The code of what the user said of a row or a question, by its fingerprint, the latest last.
    pub answers: Vec<(u32, String)>,
    /// The name and the amount of each payment that has been removed, until its payer pays again.
    pub removed_payments: Vec<(String, Money)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedColumn {
    /// Lets the importer recognise the column in a newer copy of the list.
    pub fingerprint: u32,
    /// The code of the meaning that the user chose, if any.
    pub meaning: Option<String>,
}
