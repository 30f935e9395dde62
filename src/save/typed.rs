//! Turns JSON into typed state, in much less code than `serde_json`'s own deserializer makes.
//!
//! Derived code can take a struct by name or by position, and `serde_json` keeps both ways for
//! every type. Here names are looked up once for all types, and only the smaller way is kept.
//! So `alias`, `flatten`, `tag` and `untagged` do not work, and a missing `Option` is always `None`.

use std::fmt::{self, Display};

use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, IntoDeserializer, Unexpected, Visitor};
use serde_json::Value;

type Names = &'static [&'static str];
type Fit<T> = Result<T, Misfit>;

pub fn typed<T: DeserializeOwned>(json: &Value) -> Fit<T> {
    T::deserialize(Json(json))
}

/// What does not fit its type, and where: "party.0.hp is not a whole number".
#[derive(Debug)]
pub struct Misfit(Box<Fault>);

#[derive(Debug, Default)]
struct Fault {
    path: String,
    words: String,
    /// The position of a struct's missing field, until the struct has put its name to it.
    missing: Option<usize>,
}

impl Misfit {
    fn new(words: &str) -> Self {
        Self(Box::new(Fault { words: words.to_owned(), ..Fault::default() }))
    }

    fn under(mut self, name: &dyn Display) -> Self {
        let joint = if self.0.path.is_empty() { "" } else { "." };
        self.0.path = format!("{name}{joint}{}", self.0.path);
        self.0.missing = None;
        self
    }

    fn naming(self, fields: Names) -> Self {
        match self.0.missing.and_then(|position| fields.get(position)) {
            Some(field) => self.under(field),
            None => self,
        }
    }
}

impl Display for Misfit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Fault { path, words, .. } = &*self.0;
        write!(out, "{} {words}", if path.is_empty() { "it" } else { path })
    }
}

impl std::error::Error for Misfit {}

impl de::Error for Misfit {
    fn custom<T: Display>(cause: T) -> Self {
        Self::new(&format!("is refused: {cause}"))
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::new("is of the wrong type")
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::new("is out of range")
    }

    fn invalid_length(position: usize, _: &dyn Expected) -> Self {
        let mut misfit = Self::new("is missing");
        misfit.0.missing = Some(position);
        misfit
    }
}

#[derive(Clone, Copy)]
struct Json<'a>(&'a Value);

impl<'a> Json<'a> {
    fn is<T>(self, pick: fn(&'a Value) -> Option<T>, otherwise: &str) -> Fit<T> {
        pick(self.0).ok_or_else(|| Misfit::new(otherwise))
    }

    fn parts(self, fields: Names) -> Parts<'a> {
        Parts { holder: self.0, fields, taken: 0 }
    }

    fn list(self, length: Option<usize>) -> Fit<Parts<'a>> {
        let found = self.is(Value::as_array, "is not a list")?.len();
        match length {
            Some(length) if length != found => Err(Misfit::new(&format!("should list {length} values, not {found}"))),
            _ => Ok(self.parts(&[])),
        }
    }

    fn record(self, fields: Names) -> Fit<Parts<'a>> {
        self.is(Value::as_object, "is not an object").map(|_| self.parts(fields))
    }

    /// A variant is its name, or an object of its name and its content.
    fn variant(self, variants: Names) -> Fit<Variant<'a>> {
        let entry = self.0.as_object().filter(|object| object.len() == 1).and_then(|object| object.iter().next());
        let (name, content) = match entry {
            Some((name, content)) => (name.as_str(), content),
            None => (self.is(Value::as_str, "is not one of its choices")?, &Value::Null),
        };
        let position = variants.iter().position(|variant| *variant == name);
        let position = position.ok_or_else(|| Misfit::new(&format!("cannot be “{name}”")))?;
        Ok(Variant { position: position as u64, content: Json(content) })
    }
}

macro_rules! read_as {
    ($visit:ident, $pick:path, $otherwise:literal: $($method:ident)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
            visitor.$visit(self.is($pick, $otherwise)?)
        }
    )*};
}

impl<'a> de::Deserializer<'a> for Json<'a> {
    type Error = Misfit;

    read_as!(visit_bool, Value::as_bool, "is not true or false": deserialize_bool);
    read_as!(visit_borrowed_str, Value::as_str, "is not text": deserialize_str deserialize_string deserialize_char);
    read_as!(visit_i64, Value::as_i64, "is not a whole number":
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    read_as!(visit_u64, Value::as_u64, "is not a whole number of 0 or more":
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    serde::forward_to_deserialize_any! { <W: Visitor<'a>> f32 f64 bytes byte_buf unit unit_struct identifier ignored_any }

    fn deserialize_any<V: Visitor<'a>>(self, _: V) -> Fit<V::Value> {
        Err(Misfit::new("is of a type that is never stored"))
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Fit<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        visitor.visit_seq(&mut self.list(None)?)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Fit<V::Value> {
        visitor.visit_seq(&mut self.list(Some(length))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(self, _: &str, length: usize, visitor: V) -> Fit<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        let entries = self.is(Value::as_object, "is not an object")?.iter();
        visitor.visit_map(MapDeserializer::new(entries.map(|(key, value)| (key.as_str(), Json(value)))))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, fields: Names, visitor: V) -> Fit<V::Value> {
        visitor.visit_seq(&mut self.record(fields)?).map_err(|misfit| misfit.naming(fields))
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, variants: Names, visitor: V) -> Fit<V::Value> {
        visitor.visit_enum(self.variant(variants)?)
    }
}

impl<'a> IntoDeserializer<'a, Misfit> for Json<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The items of a list, or the fields of an object in the order that its struct declares them.
struct Parts<'a> {
    holder: &'a Value,
    fields: Names,
    taken: usize,
}

impl<'a> Parts<'a> {
    fn take(&mut self) -> Option<Json<'a>> {
        self.taken += 1;
        match self.fields.get(self.taken - 1) {
            Some(field) => Some(Json(&self.holder[field])),
            None => self.holder.get(self.taken - 1).map(Json),
        }
    }

    /// A field that is absent is no fault here: its struct takes the default, or says that it is missing.
    fn blame(&self, misfit: Misfit) -> Option<Misfit> {
        match self.fields.get(self.taken - 1) {
            Some(field) => self.holder.get(field).map(|_| misfit.under(field)),
            None => Some(misfit.under(&(self.taken - 1))),
        }
    }
}

impl<'a> de::SeqAccess<'a> for Parts<'a> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Fit<Option<S::Value>> {
        match self.take().map(|part| seed.deserialize(part)) {
            Some(Ok(value)) => Ok(Some(value)),
            Some(Err(misfit)) => self.blame(misfit).map_or(Ok(None), Err),
            None => Ok(None),
        }
    }
}

struct Variant<'a> {
    position: u64,
    content: Json<'a>,
}

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Misfit;
    type Variant = Json<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Fit<(S::Value, Json<'a>)> {
        Ok((seed.deserialize(IntoDeserializer::<Misfit>::into_deserializer(self.position))?, self.content))
    }
}

impl<'a> de::VariantAccess<'a> for Json<'a> {
    type Error = Misfit;

    fn unit_variant(self) -> Fit<()> {
        self.is(Value::as_null, "takes no value")
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Fit<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Fit<V::Value> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, fields: Names, visitor: V) -> Fit<V::Value> {
        de::Deserializer::deserialize_struct(self, "", fields, visitor)
    }
}
