//! A PDF's filled shapes, each stored once however many pages show it.

use std::sync::Arc;

use kurbo::{BezPath, PathEl, Point};
use printpdf::{DictItem, ExternalStream, ExternalXObject, PdfDocument, XObject, XObjectId};

/// A reader may cut a shape off this far from its origin, which is beyond any page.
const REACH: i64 = 1000;

#[derive(Default)]
pub(super) struct Shapes(Vec<Arc<BezPath>>);

impl Shapes {
    /// The name by which a page asks for the path. It is filled with the page's current colour.
    pub(super) fn id(&mut self, path: &Arc<BezPath>) -> XObjectId {
        let known = self.0.iter().position(|known| Arc::ptr_eq(known, path) || known == path);
        id(known.unwrap_or_else(|| {
            self.0.push(path.clone());
            self.0.len() - 1
        }))
    }

    pub(super) fn add_to(self, pdf: &mut PdfDocument) {
        let forms = self.0.iter().enumerate().map(|(index, path)| (id(index), form(path)));
        pdf.resources.xobjects.map.extend(forms);
    }
}

fn id(index: usize) -> XObjectId {
    XObjectId(format!("Shape{index}"))
}

/// printpdf's own type for a form lacks the `BBox` that readers require.
fn form(path: &BezPath) -> XObject {
    // A PDF counts upwards.
    let point = |Point { x, y }| format!("{x:.2} {:.2} ", -y);
    let operators = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => point(to) + "m\n",
        PathEl::LineTo(to) => point(to) + "l\n",
        PathEl::CurveTo(first, second, to) => [first, second, to].map(point).concat() + "c\n",
        PathEl::ClosePath => "h\n".into(),
        PathEl::QuadTo(..) => unreachable!("only glyphs have these, and a PDF has them as text"),
    });
    let dict = [
        ("Type", DictItem::Name("XObject".into())),
        ("Subtype", DictItem::Name("Form".into())),
        ("BBox", DictItem::Array([-REACH, -REACH, REACH, REACH].map(DictItem::Int).into())),
        ("Resources", DictItem::Dict { map: Default::default() }),
    ];
    let stream = ExternalStream {
        dict: dict.map(|(key, value)| (key.to_owned(), value)).into(),
        content: (operators.collect::<String>() + "f").into(),
        compress: true,
    };
    XObject::External(ExternalXObject { stream, width: None, height: None, dpi: None })
}
