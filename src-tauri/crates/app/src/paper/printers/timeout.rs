//! Waits for work that may hang, as a printer's driver can.

use std::sync::mpsc;
use std::time::Duration;

/// Runs `job` on a thread of its own. `None` if it goes longer than `timeout` without finishing
/// or calling the function that it is given. The thread cannot be stopped, so it then runs on.
pub(super) fn with_timeout<T: Send + 'static>(
    timeout: Duration,
    job: impl FnOnce(&dyn Fn()) -> T + Send + 'static,
) -> Option<T> {
    let (sender, receiver) = mpsc::channel();
    let work = move || {
        // Sending fails once the wait has timed out.
        let tell = |answer| drop(sender.send(answer));
        tell(Some(job(&|| tell(None))));
    };
    std::thread::Builder::new().spawn(work).ok()?;
    std::iter::from_fn(|| receiver.recv_timeout(timeout).ok()).flatten().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_of_life_are_not_taken_for_the_answer() {
        let job = |progress: &dyn Fn()| (0..3).map(|_| progress()).count();
        assert_eq!(with_timeout(Duration::from_secs(600), job), Some(3));
    }

    #[test]
    fn a_job_that_hangs_is_left_and_may_finish_later() {
        let ((release, held), (done, finished)) = (mpsc::channel(), mpsc::channel());
        let job = move |progress: &dyn Fn()| {
            let page = held.recv();
            progress();
            done.send(page)
        };
        assert_eq!(with_timeout(Duration::from_millis(10), job), None);
        assert_eq!(release.send(7), Ok(()));
        assert_eq!(finished.recv(), Ok(Ok(7)));
    }
}
