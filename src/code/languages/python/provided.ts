import { wordSet } from '../../uses/dialect.js';

/** Keywords, and the built-in names that code uses often or may also define. */
export const BUILTINS = wordSet(`AssertionError AttributeError BaseException BrokenPipeError ConnectionError
  DeprecationWarning Exception ExceptionGroup False FileExistsError FileNotFoundError ImportError IndexError KeyError
  KeyboardInterrupt LookupError ModuleNotFoundError None NotImplemented NotImplementedError OSError PermissionError
  RecursionError RuntimeError StopIteration SystemExit TimeoutError True TypeError UserWarning ValueError Warning _
  __doc__ __file__ __name__ __path__ abs aiter all and anext any ascii assert await bin bool break breakpoint
  bytearray bytes callable chr classmethod cls compile complex continue delattr dict dir divmod elif else enumerate
  eval except exec exit filter finally float format frozenset getattr globals hasattr hash help hex id if import in
  input int isinstance issubclass iter lambda len license list locals map max memoryview min next not object oct open
  or ord pass pow print property raise range repr return reversed round self set setattr slice sorted staticmethod str
  sum super try tuple type vars while with yield zip`);

const DJANGO_MODEL = `DoesNotExist MultipleObjectsReturned adelete arefresh_from_db asave clean clean_fields delete from_db
  full_clean get_* id objects pk refresh_from_db save save_base serializable_value validate_* *_id *_set *_ptr`;
const PYDANTIC = 'Config construct copy dict from_orm json model_* parse_* schema* sqlmodel_update validate metadata';
const SQLALCHEMY = 'awaitable_attrs metadata query query_class registry type_annotation_map';
const EXCEPTION = 'add_note args with_traceback';

/** What much used base classes give their subclasses, besides names that start with `_`. `*` stands for any text. */
export const LIBRARY_BASES: Record<string, string> = {
  BaseModel: PYDANTIC,
  BaseSettings: `${PYDANTIC} settings_customise_sources`,
  SQLModel: `${PYDANTIC} ${SQLALCHEMY}`,
  'models.Model': DJANGO_MODEL,
  'db.Model': SQLALCHEMY,
  DeclarativeBase: SQLALCHEMY,
  Exception: EXCEPTION,
  RuntimeError: EXCEPTION,
  ValueError: EXCEPTION,
  Thread: 'daemon ident is_alive join name native_id run start',
  dict: 'clear copy fromkeys get items keys pop popitem setdefault update values',
  list: 'append clear copy count extend index insert pop remove reverse sort',
};
