//! The hand-written part of the binding: <tablehlo/builder.h>, and how attributes are spelled.
//! A binding for real use would tie each `Value` to its builder with a lifetime.
use std::ffi::{c_char, c_int, c_void, CStr, CString};
use std::ptr::null_mut;

type Handle = *mut c_void;
type Write = extern "C" fn(&mut Vec<u8>, *const u8, usize) -> c_int;
pub type Result<T> = std::result::Result<T, String>;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Value(Handle);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Region(Handle);

#[allow(improper_ctypes)] // the Vec only passes through C
extern "C" {
    fn thlo_context_new(allocate: Handle, release: Handle, user: Handle, out: &mut Handle) -> c_int;
    fn thlo_context_free(ctx: Handle);
    fn thlo_diag_new(ctx: Handle, out: &mut Handle) -> c_int;
    fn thlo_diag_free(diag: Handle);
    fn thlo_diag_clear(diag: Handle);
    fn thlo_diag_label(diag: Handle, index: usize) -> *const c_char;
    fn thlo_diag_message(diag: Handle, index: usize) -> *const c_char;
    fn thlo_builder_new(ctx: Handle, name: *const c_char, out: &mut Handle, diag: Handle) -> c_int;
    fn thlo_builder_free(b: Handle);
    fn thlo_builder_take_status(b: Handle) -> c_int;
    fn thlo_builder_finish(b: Handle, out: &mut Handle) -> c_int;
    fn thlo_builder_set_attr(b: Handle, name: *const c_char, value: Handle);
    fn thlo_builder_set_result_types(b: Handle, types: *const Handle, count: usize);
    fn thlo_make_type(b: Handle, text: *const c_char) -> Handle;
    fn thlo_make_attr(b: Handle, text: *const c_char) -> Handle;
    fn thlo_begin_function(b: Handle, name: *const c_char, types: *const Handle, n: usize) -> Region;
    fn thlo_end_function(b: Handle, results: *const Value, count: usize) -> Region;
    fn thlo_begin_region(b: Handle, types: *const Handle, count: usize) -> Region;
    fn thlo_end_region(b: Handle) -> Region;
    fn thlo_region_argument(region: Region, index: usize) -> Value;
    fn thlo_build(
        b: Handle,
        name: *const c_char,
        operands: *const Value,
        operand_count: usize,
        regions: *const Region,
        region_count: usize,
    ) -> Handle;
    fn thlo_op_result_count(op: Handle) -> usize;
    fn thlo_op_result(op: Handle, index: usize) -> Value;
    fn thlo_print(module: Handle, form: c_int, write: Write, to: &mut Vec<u8>, diag: Handle) -> c_int;
    fn thlo_module_free(module: Handle);
}

pub fn int(value: i64) -> String {
    format!("{value} : i64")
}

pub fn int32(value: i32) -> String {
    format!("{value} : i32")
}

pub fn truth(value: bool) -> String {
    value.to_string()
}

pub fn float32(value: f32) -> String {
    format!("{:#010x} : f32", value.to_bits())
}

pub fn string(text: &str) -> String {
    format!("\"{}\"", text.bytes().map(|byte| format!("\\{byte:02X}")).collect::<String>())
}

pub fn ints(values: &[i64]) -> String {
    let items: Vec<_> = values.iter().map(i64::to_string).collect();
    format!("array<i64{}{}>", if items.is_empty() { "" } else { ": " }, items.join(", "))
}

pub fn pairs(rows: &[[i64; 2]]) -> String {
    format!("dense<{rows:?}> : tensor<{}x2xi64>", rows.len())
}

fn c(text: &str) -> CString {
    CString::new(text).expect("text without a NUL")
}

extern "C" fn append(to: &mut Vec<u8>, text: *const u8, size: usize) -> c_int {
    to.extend_from_slice(unsafe { std::slice::from_raw_parts(text, size) });
    0
}

pub struct Builder {
    ctx: Handle,
    diag: Handle,
    builder: Handle,
}

impl Builder {
    pub fn new() -> Builder {
        let mut b = Builder { ctx: null_mut(), diag: null_mut(), builder: null_mut() };
        let failed = unsafe {
            thlo_context_new(null_mut(), null_mut(), null_mut(), &mut b.ctx) != 0
                || thlo_diag_new(b.ctx, &mut b.diag) != 0
                || thlo_builder_new(b.ctx, c("rust").as_ptr(), &mut b.builder, b.diag) != 0
        };
        assert!(!failed, "out of memory");
        b
    }

    fn check(&self, status: c_int) -> Result<()> {
        if status == 0 {
            return Ok(());
        }
        unsafe {
            let label = CStr::from_ptr(thlo_diag_label(self.diag, 0)).to_string_lossy();
            let message = CStr::from_ptr(thlo_diag_message(self.diag, 0)).to_string_lossy();
            let error = format!("error[{label}]: {message}");
            thlo_diag_clear(self.diag);
            Err(error)
        }
    }

    fn checked<T>(&self, made: T) -> Result<T> {
        self.check(unsafe { thlo_builder_take_status(self.builder) }).map(|()| made)
    }

    fn types(&self, texts: &[&str]) -> Vec<Handle> {
        texts.iter().map(|text| unsafe { thlo_make_type(self.builder, c(text).as_ptr()) }).collect()
    }

    fn arguments(&self, body: Region, count: usize) -> Result<Vec<Value>> {
        self.checked((0..count).map(|i| unsafe { thlo_region_argument(body, i) }).collect())
    }

    /// Gives the next op an attribute, as MLIR text.
    pub fn set(&self, name: &str, text: &str) -> &Builder {
        unsafe {
            let value = thlo_make_attr(self.builder, c(text).as_ptr());
            thlo_builder_set_attr(self.builder, c(name).as_ptr(), value);
        }
        self
    }

    pub fn build(
        &self,
        name: &str,
        operands: &[&[Value]],
        regions: &[&[Region]],
        result_types: &[&str],
    ) -> Result<Vec<Value>> {
        let (values, bodies, types) = (operands.concat(), regions.concat(), self.types(result_types));
        unsafe {
            thlo_builder_set_result_types(self.builder, types.as_ptr(), types.len());
            let op = self.checked(thlo_build(
                self.builder,
                c(name).as_ptr(),
                values.as_ptr(),
                values.len(),
                bodies.as_ptr(),
                bodies.len(),
            ))?;
            Ok((0..thlo_op_result_count(op)).map(|i| thlo_op_result(op, i)).collect())
        }
    }

    pub fn function(
        &self,
        name: &str,
        types: &[&str],
        body: impl FnOnce(&[Value]) -> Result<Value>,
    ) -> Result<()> {
        let types = self.types(types);
        let begun =
            unsafe { thlo_begin_function(self.builder, c(name).as_ptr(), types.as_ptr(), types.len()) };
        let result = body(&self.arguments(begun, types.len())?)?;
        self.checked(unsafe { thlo_end_function(self.builder, &result, 1) }).map(drop)
    }

    pub fn region(&self, types: &[&str], body: impl FnOnce(&[Value]) -> Result<Value>) -> Result<Region> {
        let types = self.types(types);
        let begun = unsafe { thlo_begin_region(self.builder, types.as_ptr(), types.len()) };
        self.return_(&[body(&self.arguments(begun, types.len())?)?])?;
        self.checked(unsafe { thlo_end_region(self.builder) })
    }

    /// The program's text.
    pub fn finish(mut self) -> Result<String> {
        let (builder, mut module, mut text) = (self.builder, null_mut(), Vec::new());
        self.builder = null_mut(); // thlo_builder_finish frees it
        unsafe {
            self.check(thlo_builder_finish(builder, &mut module))?;
            let status = thlo_print(module, 0, append, &mut text, self.diag);
            thlo_module_free(module);
            self.check(status)?;
        }
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}

impl Drop for Builder {
    fn drop(&mut self) {
        unsafe {
            thlo_builder_free(self.builder);
            thlo_diag_free(self.diag);
            thlo_context_free(self.ctx);
        }
    }
}
