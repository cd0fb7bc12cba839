//! One session, shared between windows and the hall.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Error, Session};

/// Told of each change, for as long as it returns `true`.
type Listener = Box<dyn FnMut() -> bool + Send>;

/// A handle to the tournament that is open, if any. Its calls block, so keep them off UI threads.
#[derive(Clone, Default)]
pub struct Shared {
    session: Arc<Mutex<Option<Session>>>,
    listeners: Arc<Mutex<Vec<Listener>>>,
}

/// A change that panicked was never committed, so what the lock guards is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    /// Opens another tournament, or with `None`, closes this one. It gives the one that was open.
    pub fn replace(&self, session: Option<Session>) -> Option<Session> {
        let closed = std::mem::replace(&mut *lock(&self.session), session);
        self.announce();
        closed
    }

    /// Calls `listener` after each change, until it returns `false`. It must return at once.
    pub fn listen(&self, listener: impl FnMut() -> bool + Send + 'static) {
        lock(&self.listeners).push(Box::new(listener));
    }

    /// Tells the listeners of a change that was made [`with`](Self::with) the session.
    pub fn announce(&self) {
        lock(&self.listeners).retain_mut(|listener| listener());
    }

    /// Reads the session, which is `None` while no tournament is open.
    pub fn read<T>(&self, read: impl FnOnce(Option<&Session>) -> T) -> T {
        read(lock(&self.session).as_ref())
    }

    /// Works with the session in a way that changes no view.
    pub fn with<T>(&self, work: impl FnOnce(&mut Session) -> Result<T, Error>) -> Result<T, Error> {
        work(lock(&self.session).as_mut().ok_or(Error::NothingOpen)?)
    }

    /// Changes the session and tells the listeners.
    pub fn change<T>(
        &self,
        work: impl FnOnce(&mut Session) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.with(work).inspect(|_| self.announce())
    }

    /// Tells the listeners if another program has changed the file.
    pub fn refresh(&self) -> Result<(), Error> {
        if self.with(Session::refresh)? {
            self.announce();
        }
        Ok(())
    }
}
