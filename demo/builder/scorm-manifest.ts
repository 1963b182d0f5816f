import { escaped } from './markup.js';

const LONGEST_TITLE = 200;

/** The imsmanifest.xml of a SCORM 1.2 package with one activity, which starts at index.html. */
export function scormManifest(id: string, title: string, files: string[]): string {
  // XML allows no control characters, not even escaped.
  const text = escaped([...title.replace(/\p{Cc}/gu, ' ')].slice(0, LONGEST_TITLE).join(''));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${text}</title>
      <item identifier="activity" identifierref="puzzle" isvisible="true">
        <title>${text}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="puzzle" type="webcontent" adlcp:scormtype="sco" href="index.html">
${files.map((name) => `      <file href="${escaped(name)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}
