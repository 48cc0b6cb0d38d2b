import { lazy } from '../../helpers/lazy.js';
import { pythonName } from './python.js';

/** `sys.stdlib_module_names` since Python 3.10. */
const STANDARD = lazy(
  () =>
    new Set(
      `abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb
  binascii binhex bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections
  colorsys compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes
  curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno
  faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext
  glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress
  itertools json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap
  modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator
  optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath
  pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib
  resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr
  socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct
  subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this
  threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types
  typing unicodedata unittest urllib uu uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib
  xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`.split(/\s+/),
    ),
);

/** Distributions whose module cannot be told from their name. */
const MODULES: Record<string, string> = {
  attrs: 'attr',
  beautifulsoup4: 'bs4',
  biopython: 'Bio',
  djangorestframework: 'rest_framework',
  'djangorestframework-simplejwt': 'rest_framework_simplejwt',
  'django-cors-headers': 'corsheaders',
  'django-filter': 'django_filters',
  dnspython: 'dns',
  gitpython: 'git',
  grpcio: 'grpc',
  'grpcio-tools': 'grpc_tools',
  'google-api-python-client': 'googleapiclient',
  matplotlib: 'mpl_toolkits',
  mysqlclient: 'MySQLdb',
  'opencv-python': 'cv2',
  'opencv-python-headless': 'cv2',
  'opencv-contrib-python': 'cv2',
  pillow: 'PIL',
  protobuf: 'google',
  pycryptodome: 'Crypto',
  pycryptodomex: 'Cryptodome',
  pygobject: 'gi',
  pymongo: 'bson gridfs',
  pymupdf: 'fitz',
  pywin32: 'win32api win32con win32com win32gui win32file pywintypes pythoncom',
  'scikit-image': 'skimage',
  'scikit-learn': 'sklearn',
  'apache-airflow': 'airflow',
  wxpython: 'wx',
};

/** What a framework brings along, and its own manual tells people to import. */
const COMPANIONS: Record<string, string> = {
  boto3: 'botocore',
  celery: 'kombu',
  django: 'asgiref',
  fastapi: 'starlette pydantic',
  flask: 'werkzeug jinja2 markupsafe click itsdangerous blinker',
  'flask-sqlalchemy': 'sqlalchemy',
  'flask-migrate': 'alembic',
  'flask-wtf': 'wtforms',
  jinja2: 'markupsafe',
  pandas: 'numpy',
  pydantic: 'pydantic_core',
  requests: 'urllib3',
  sphinx: 'docutils',
  sqlmodel: 'sqlalchemy pydantic',
};

/** It comes with Python or with pip. A leading underscore marks a module that is built or private. */
export function isStandardModule(module: string): boolean {
  return module.startsWith('_') || STANDARD().has(module) || ['pip', 'setuptools', 'pkg_resources'].includes(module);
}

/** The modules that a distribution most likely has: `pyyaml` gives `yaml`, and `python-dotenv` gives `dotenv`. */
export function modulesOf(distribution: string): string[] {
  const bare = distribution.replace(/^py(?:thon)?-?|-?py(?:thon)?$|-(?:binary|cli|sdk)$/g, '');
  return [...listed(MODULES, distribution), ...[distribution, bare].map((name) => name.replaceAll('-', '_'))];
}

/** Generous, since a doubt is to be silent: `google-cloud-storage` may give `google`, and `django-taggit` `taggit`. */
export function mayProvide(distribution: string, module: string): boolean {
  const name = pythonName(module);
  const known = [...modulesOf(distribution), ...listed(COMPANIONS, distribution)].map(pythonName);
  return known.some(
    (each) => `-${each}-`.includes(`-${name}-`) || each.replaceAll('-', '') === name.replaceAll('-', ''),
  );
}

function listed(table: Record<string, string>, name: string): string[] {
  return Object.hasOwn(table, name) ? (table[name]?.split(' ') ?? []) : [];
}
