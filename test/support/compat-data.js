// What MDN's browser-compat data says that the oldest browsers we support lack.
import { createRequire } from 'node:module';

export const COMPAT = createRequire(import.meta.url)('@mdn/browser-compat-data');
export const OLDEST = { safari_ios: 15.4, safari: 15.4, chrome: 105, firefox: 121 };

const isPlain = ({ prefix, alternative_name, flags }) => !prefix && !alternative_name && !flags;

/** Whether any of `browsers` lacks a feature of the data. One that the data doesn't know counts as there. */
export function isLacking(feature, browsers = OLDEST) {
  const support = feature?.__compat?.support;
  const covers = (version) => (one) =>
    parseFloat(String(one.version_added).replace('≤', '')) <= version && !(parseFloat(one.version_removed) <= version);
  return (
    !!support &&
    Object.entries(browsers).some(([name, version]) => ![support[name]].flat().filter(isPlain).some(covers(version)))
  );
}

/** The paths from `window` of the globals and members that a browser lacks, such as `HTMLElement.prototype.popover`. */
export function pathsLackingIn(browsers) {
  const named = (features) => Object.entries(features).filter(([name]) => /^[a-z\d]+(_static)?$/i.test(name));
  const lacking = (feature) => isLacking(feature, browsers);
  const { Intl, ...builtins } = COMPAT.javascript.builtins;
  const owners = [...named(COMPAT.api), ...named(builtins), ...named(Intl).map(([name, one]) => [`Intl.${name}`, one])];
  return owners.flatMap(([owner, feature]) => {
    if (lacking(feature)) return [owner];
    const members = named(feature).filter(([name, one]) => name !== owner && lacking(one));
    const paths = (name) => (owner === 'Window' ? [name] : [`${owner}.${name}`, `${owner}.prototype.${name}`]);
    return members.flatMap(([name]) => paths(name.replace('_static', '')));
  });
}
