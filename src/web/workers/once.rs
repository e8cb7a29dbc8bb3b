//! One job on a worker of its own, for code that awaits the answer.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Function, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::{
    connection::Connection,
    protocol::{Job, Reply},
};

/// `None` if the worker fails.
pub(crate) async fn run_once<J: Job>(job: J) -> Option<J::Answer> {
    let inbox = Rc::new(RefCell::new((None, None::<Function>)));
    let heard = inbox.clone();
    let connection = Connection::open(
        J::PROGRAM,
        Rc::new(move |reply| {
            let (slot, wake) = &mut *heard.borrow_mut();
            *slot = reply;
            wake.take().map(|wake| wake.call0(&JsValue::NULL));
        }),
    )?;
    loop {
        let reply = Promise::new(&mut |resolve, _| inbox.borrow_mut().1 = Some(resolve));
        JsFuture::from(reply).await.ok()?;
        match inbox.borrow_mut().0.take()? {
            Reply::Ready => connection.post(&job),
            Reply::Done(answer) => return answer.read::<J>(),
            _ => {}
        }
    }
}
